#pragma once

#include <cstdint>
#include <functional>

namespace semo {

/// How a count may use the machine. No result depends on these.
struct Options {
  /// The most threads to use; 0 means no limit. A count never uses more than the cores that the process may run on
  /// or its CPU quota, and goes on with fewer if a thread cannot start.
  unsigned threads = 0;

  /// The most bytes to allocate; 0 means what the machine, its cgroup and the rlimits allow.
  std::uint64_t max_memory = 0;

  /// Called now and then with the share of the work done, from 0 to 1: from any thread, but never from two at once.
  /// Return false to stop; the count then throws an Error of kind `cancelled`.
  std::function<bool(double)> progress{};
};

}  // namespace semo
