#pragma once

#include <string>

#include "cli/request.hpp"
#include "core/folder/folder.hpp"

namespace semo::app {

/// A problem folder on disk, with what --against, --format and -I add. `folder` may be empty.
[[nodiscard]] FolderFiles problem_files(const std::string& folder, const Request& request);

}  // namespace semo::app
