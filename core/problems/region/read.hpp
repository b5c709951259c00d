#pragma once

#include "core/problems/host.hpp"
#include "core/problems/region/shape.hpp"
#include "core/text/failure.hpp"

namespace semo::app {

/// A picture or a shape. What is legal but may be a slip goes to the host as a note, once all has been read.
[[nodiscard]] RegionInput read_region(Cursor& cursor, const Host& host = {});

/// The refusal, as `over_limit`, of a region that cannot even be built.
[[nodiscard]] Failure too_many_cells(const region::TooManyCells& error, const Message& advice = {});

}  // namespace semo::app
