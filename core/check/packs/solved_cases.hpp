#pragma once

// Inputs with their answers, for `gen`, from a problem whose answers need its own programs.

#include <optional>
#include <string>
#include <vector>

#include "core/check/judging.hpp"
#include "core/check/machine/machine.hpp"

namespace semo::app {

struct SolvedCase {
  std::string source;  ///< a family's name, or what TestCase calls its origin
  std::string input;
  std::optional<std::string> answer;  ///< without a final line feed
};

/// Every case that a check would count, the shortest first.
Task<std::vector<SolvedCase>> all_solved_cases(Machine& machine, const Judging& judging, std::uint64_t seed);

/// So many random ones: drawn from the grammar, or else from a generator, or else stored. Only a grammar can give a
/// `size`. It is a Failure if there is not even one.
Task<std::vector<SolvedCase>> random_solved_cases(Machine& machine, const Judging& judging, std::uint64_t seed,
                                                  std::optional<std::int64_t> size, std::size_t count);

}  // namespace semo::app
