#pragma once

#include "core/problems/region/work.hpp"

namespace semo::app {

enum class Planning {
  to_count,  ///< what clearly cannot fit may be refused without its plan
  to_show,   ///< the plan is wanted even if the work would be refused
};

/// What is too large even to plan is an `over_limit` Failure. A share requires one region, not a range.
[[nodiscard]] PlannedRegion plan_region(const RegionWork& work, RegionInput input, Planning purpose);

/// `admit`, with advice on what would fit. A refusal empties `planned`, since the advice needs its memory.
void admit_region(const RegionWork& work, PlannedRegion& planned);

}  // namespace semo::app
