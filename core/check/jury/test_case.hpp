#pragma once

#include <optional>
#include <string>

#include "core/check/materials.hpp"
#include "core/check/remark.hpp"

namespace semo::app {

/// An input, and what its source says of it.
struct TestCase {
  std::string input;
  /// Its name is "family", "stored", "generator", "singlegen", "format", "validator" or "earlier".
  Remark origin;
  std::optional<StoredAnswer> answer{};
  const ValidatorArguments* arguments = nullptr;  ///< null for the problem's usual ones
  bool is_validated = false;

  /// Whether it comes from the limits alone, and so may break a promise that they do not state.
  [[nodiscard]] bool is_drawn() const { return origin.name == "format" || origin.name == "validator"; }
};

/// Why an input counts neither for a solution nor against it.
struct Drop {
  enum class Kind { illegal, reference_failed, disagreement, undecided, unanswered };

  Kind kind;
  Message cause;
  double seconds = 0;  ///< that it took to find out
};

}  // namespace semo::app
