#pragma once

// Runs someone else's program under limits. Linux only.

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/machine/limits.hpp"

namespace semo::app {

struct Job {
  std::vector<std::string> command;  ///< the program's absolute path, then its arguments
  std::string folder;                ///< where it starts
  std::string scratch;               ///< its $TMPDIR, and in a sandbox the one folder that it can change
  std::string_view input{};
  ProcessLimits limits{};
  std::uint64_t most_output = 0;           ///< bytes on stdout
  std::uint64_t most_errors = 0;           ///< bytes on stderr, or on descriptor 3
  std::uint64_t kept = 1 << 20;            ///< bytes of stdout, or of descriptor 3, that come back whole
  std::vector<std::string> environment{};  ///< more of it, as NAME=value
  /// Of our environment, it gets only what finds programs and libraries. A sandbox implies this.
  bool bare_environment = false;
  std::optional<std::vector<std::string>> sandbox{};  ///< if it is to run in one, what `mounts_for` gave
  int conversation = -1;                              ///< a socket to be its descriptor 0, in place of `input`
  const std::atomic<bool>* abandon = nullptr;
};

/// Of a stream longer than `Job::kept`, or of stderr past 1 MiB, only the two ends are kept.
struct Finished {
  Usage usage;
  std::string output;
  std::string errors;
  std::string result;         ///< what it wrote to descriptor 3
  std::uint64_t printed = 0;  ///< bytes on all three
  bool read_input = false;    ///< through descriptor 0 itself, not through /dev/stdin
};

/// Returns when the program and all its descendants are gone. Threads may call it at once. It is a Failure of the
/// environment if the program cannot be started, or after an interrupt.
[[nodiscard]] Finished run_process(const Job& job);

}  // namespace semo::app
