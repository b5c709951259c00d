#pragma once

#include <string>

#include "core/check/languages/toolchains.hpp"

namespace semo::app {

struct FoundTool {
  std::string path;
  /// It changes when the tool does, or the headers and the variables that it goes by.
  std::string identity;
};

/// If the tool is not installed, that is an `environment` Failure that says what to install.
[[nodiscard]] FoundTool find_tool(const Tool& tool);

}  // namespace semo::app
