#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/text/cursor.hpp"

namespace semo::fuzz {

/// Reads an instance, and writes it in its plainest form.
using Rewrite = std::function<std::string(app::Cursor& cursor)>;

/// The plain form of `bytes`, or nothing if they are refused. A refusal must be fit to print, and a pipe that
/// delivers a few bytes at a time must give what a file gives.
std::optional<std::string> read_every_way(const std::string& bytes, const Rewrite& rewrite);

/// The plain form must read as itself.
void require_stable(const std::string& plain, const Rewrite& rewrite);

}  // namespace semo::fuzz
