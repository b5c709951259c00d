#pragma once

// The shapes that are named by a string of digits.

#include "core/problems/region/shape_words.hpp"
#include "src/region/building.hpp"

namespace semo::app {

/// What follows the name, which stands at `start`. Both throw region::TooManyCells.
[[nodiscard]] region::Figure read_mountain_shape(ShapeWords& words, std::vector<Message>& notes,
                                                 InputAllowance& allowance);
[[nodiscard]] region::Figure read_benzenoid_shape(ShapeWords& words, Place start, const Cursor& cursor);

}  // namespace semo::app
