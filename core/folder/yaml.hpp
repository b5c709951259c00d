#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/failure.hpp"

namespace semo::app {

/// A YAML value that knows where it stands. What is of the wrong kind is a Failure at that place.
struct Yaml {
  enum class Kind { nothing, scalar, list, map };

  Kind kind = Kind::nothing;
  std::string file{};
  Place place{};
  std::string key{};  ///< under which its map holds it
  std::string text{};
  std::vector<Yaml> items{};

  /// Of kind `nothing` if the key is missing or has no value.
  [[nodiscard]] const Yaml& operator[](std::string_view wanted) const;
  [[nodiscard]] std::optional<double> number(double least, double most) const;
  [[nodiscard]] bool is_true() const;
  /// The items of a list, or the words of a scalar.
  [[nodiscard]] std::vector<std::string> words() const;
  [[noreturn]] void fail(const Message& cause) const;
};

/// The first document. `bytes` may be in any encoding that semo reads.
[[nodiscard]] Yaml read_yaml(std::string bytes, const std::string& file);

}  // namespace semo::app
