#pragma once

// What the core needs beyond the public API: plans with their costs and shares, lists and samples, and reasons.

#include "src/region/choose.hpp"           // IWYU pragma: export
#include "src/region/factors.hpp"          // IWYU pragma: export
#include "src/region/listing/tilings.hpp"  // IWYU pragma: export
#include "src/region/pairs/obstacle.hpp"   // IWYU pragma: export
