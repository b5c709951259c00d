#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace semo::app {

/// What the user asked of a check.
struct CheckSettings {
  std::optional<double> seconds{};        ///< in place of the problem's limit and the language's allowance
  std::optional<std::uint64_t> memory{};  ///< likewise
  bool sanitize = false;
  std::uint64_t seed = 0;
  std::optional<std::string> first_input{};  ///< runs before the cases: the one that failed last time
  bool pypy = false;                         ///< for every Python file, and not only one whose first line names it
};

}  // namespace semo::app
