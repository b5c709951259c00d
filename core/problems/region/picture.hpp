#pragma once

#include <vector>

#include "core/problems/region/written.hpp"
#include "src/region/building.hpp"

namespace semo::app {

/// A picture in the vax format, as lines, as one word or from a spreadsheet. `cursor` names the text in messages.
/// What is legal but may be a slip goes into `notes`.
[[nodiscard]] region::Figure read_picture(WrittenLines lines, const Cursor& cursor, std::vector<Message>& notes);

}  // namespace semo::app
