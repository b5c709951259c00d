#pragma once

// What smaller shapes of the same kind tell about a large one.

#include <functional>

#include "cli/request.hpp"
#include "core/problems/region/sized_shape.hpp"
#include "src/kernel/context.hpp"

namespace semo::app {

/// Of the request's work, on a shape whose `build()` gave the figure.
using ShapeCost = std::function<kernel::Cost(const SizedShape& shape, region::Figure figure)>;

/// Names a smaller shape that would be admitted: the largest that is found in a moment.
[[nodiscard]] Message smaller_shape(const Request& request, const SizedShape& shape, const ShapeCost& cost_of);

/// To plan for millions of cells takes over a second. This refuses sooner, if a scale model shows that there is no
/// hope. `whole` is the shape's own grid, and `other_ways` ends the advice.
void refuse_by_model(const Request& request, const SizedShape& shape, const region::Grid& whole,
                     const ShapeCost& cost_of, const Message& other_ways = {});

}  // namespace semo::app
