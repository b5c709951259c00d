#pragma once

// The one interface between verbs and problems.

#include <string_view>
#include <vector>

#include "cli/request.hpp"

namespace semo::app {

struct Showing;  // core/view/showing.hpp: what list, draw and explain need
struct Judging;  // core/check/judging.hpp: what check and gen need
struct Shard;    // core/shards/shard.hpp: what merge needs

/// An option that a problem adds to some verbs.
struct ProblemOption {
  const Option* option;
  std::string_view verbs;  ///< their names, parted by spaces
};

struct Problem {
  std::string_view name;
  std::string_view number;  ///< at its judge, and another name for it; empty if it has no judge
  Text summary;
  Text what_to_type;
  std::string_view example;  ///< an instance, as words of a shell command
  std::vector<ProblemOption> options;

  /// Reads the instance and prints the answer. It prints nothing if the input is bad.
  void (*solve)(const Request& request);

  // Each of these is null if the problem does not offer it.
  const Showing& (*showing)() = nullptr;
  const Judging& (*judging)() = nullptr;
  /// Prints the answer from a whole set of shards of one piece of work, in order.
  void (*merge)(const Request& request, const std::vector<Shard>& shards) = nullptr;
};

[[nodiscard]] const std::vector<Problem>& all_problems();
/// By name or number; null if there is none.
[[nodiscard]] const Problem* find_problem(std::string_view word);

}  // namespace semo::app
