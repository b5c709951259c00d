#pragma once

#include <cstddef>
#include <cstdint>

namespace semo::app {

/// What the descendants of this process use, together.
struct Census {
  std::size_t processes = 0;
  double cpu_seconds = 0;    ///< with those that have ended
  std::uint64_t memory = 0;  ///< resident now or, if that is more, the peak of one that has ended
  /// How far this moment counts as sleep: 0 if any thread runs or waits for a core, 1 if all sleep, and a little if
  /// one waits for the disk, which is seldom its own fault.
  double sleepiness = 1;
};

[[nodiscard]] Census take_census();

/// Kills and reaps them all. Requires that this process is a subreaper.
void end_descendants();

}  // namespace semo::app
