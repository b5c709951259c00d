#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace semo::app {

/// Runs `command`, found on PATH and with no shell, on `input`, and returns what it writes to stdout.
/// Nothing if there is no such program; any other fault, its own too, is an `environment` Failure.
[[nodiscard]] std::optional<std::string> filter_through(std::vector<std::string> command, std::string_view input);

}  // namespace semo::app
