#pragma once

#include "core/problems/region/work.hpp"

namespace semo::app {

/// One region with its plan. For a range it is the last, and `cost` is of them all.
struct PlannedRegion {
  region::Figure figure;
  std::unique_ptr<region::Plan> plan;
  kernel::Cost cost;
};

[[nodiscard]] PlannedRegion with_plan(const RegionWork& work, region::Figure figure);
/// `last` is `shape.build()`.
[[nodiscard]] PlannedRegion plan_shape(const RegionWork& work, const SizedShape& shape, region::Figure last);

}  // namespace semo::app
