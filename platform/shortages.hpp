#pragma once

// Failures that are the machine's fault, however much they look like the program's.

#include <optional>
#include <string_view>

#include "core/text/message.hpp"
#include "platform/process.hpp"

namespace semo::app {

/// An inherited ulimit or a full disk that explains how the job failed. It takes both the symptom and a limit that is
/// really lower than the job was promised.
[[nodiscard]] std::optional<Message> shortage_behind(const Job& job, const Finished& finished);

/// From the kernel's release, as `uname -r` gives it.
[[nodiscard]] bool is_wsl1(std::string_view release);
/// An `environment` Failure on WSL1, which only imitates Linux and cannot hold a program to its limits.
void require_real_linux();

}  // namespace semo::app
