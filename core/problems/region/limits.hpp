#pragma once

#include "core/problems/region/estimate.hpp"

namespace semo::app {

/// What is too large even to plan is a Failure with exit code 3.
[[nodiscard]] PlannedRegion plan_region(const Request& request, const RegionWork& work, const RegionInput& input);

/// `admit`, with advice on what would fit.
void admit_region(const Request& request, const RegionWork& work, const RegionInput& input,
                  const PlannedRegion& planned);

}  // namespace semo::app
