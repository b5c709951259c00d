#pragma once

#include "core/view/patch.hpp"
#include "src/region/building.hpp"

namespace semo::app {

/// Bare, with the cells in the figure's order, and a wall wherever two of them touch without a bond.
[[nodiscard]] Patch patch_of(const region::Figure& figure);

/// Of a cell's letter in a line of `list`.
[[nodiscard]] Cover cover_of_letter(char letter);

}  // namespace semo::app
