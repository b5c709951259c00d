#pragma once

// The launcher is this same program, started afresh in a hidden mode, one for each run. It starts the program under
// test, holds it to its limits and ends all its descendants. Being small, it does not inflate the peak memory that
// wait4 reports; being inside the sandbox, it sees the usage and the signal that bubblewrap would hide.

#include <string>
#include <vector>

#include "platform/process.hpp"

namespace semo::app {

/// A socket. The launcher sends one byte as it starts and a LaunchReport at the end. It gives up when the other side
/// shuts down, for whatever reason.
inline constexpr int control_descriptor = 4;

inline constexpr std::uint64_t largest_file = std::uint64_t{256} << 20;

struct LaunchReport {
  Usage usage{};
  int start_error = 0;  ///< errno, if the program could not be started
};

[[nodiscard]] std::vector<std::string> launcher_arguments(const Job& job);

/// Returns only if the arguments are not a launcher's.
void become_launcher_if_asked(int count, char** arguments);

}  // namespace semo::app
