#pragma once

#include <cstdint>
#include <optional>

namespace semo::app {

/// What the user asked of a check.
struct CheckSettings {
  std::optional<double> seconds{};        ///< in place of the problem's limit and the language's allowance
  std::optional<std::uint64_t> memory{};  ///< likewise
  bool sanitize = false;
  std::uint64_t seed = 0;
};

}  // namespace semo::app
