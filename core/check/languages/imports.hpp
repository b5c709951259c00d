#pragma once

// Which other files a source asks for.

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/languages/toolchains.hpp"

namespace semo::app {

struct Import {
  std::vector<std::string> files;  ///< where it may be, from the folder of the file that asks
  std::string_view written{};      ///< the path inside the source, if it is given as one
};

/// Headers, modules and the like, with a source's extension. Many will be standard ones, and not be there.
[[nodiscard]] std::vector<Import> imports_of(const Tokens& tokens, const Toolchain& toolchain);

/// The classes, functions and constants outside all brackets, which other files of a package can use by name alone.
[[nodiscard]] std::set<std::string> top_level_names(const Tokens& tokens);

}  // namespace semo::app
