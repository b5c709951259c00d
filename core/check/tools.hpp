#pragma once

#include <string>

#include "core/check/languages/toolchains.hpp"

namespace semo::app {

/// The tool's path. If it is not installed, that is a Failure with exit code 4 which says what to install.
[[nodiscard]] std::string find_tool(const Tool& tool);

/// A Failure with exit code 4 if the tool cannot even tell its version: its complaints are then not the solution's
/// fault.
void require_sound(const Tool& tool, const std::string& path);

}  // namespace semo::app
