#pragma once

#include <string>

#include "core/check/languages/toolchains.hpp"

namespace semo::app {

/// The tool's path. If it is not installed, that is an `environment` Failure that says what to install.
[[nodiscard]] std::string find_tool(const Tool& tool);

}  // namespace semo::app
