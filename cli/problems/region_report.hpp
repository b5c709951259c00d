#pragma once

#include "cli/request.hpp"
#include "core/problems/region/solve.hpp"

namespace semo::app {

/// Flushed at once, so that an interrupted range keeps the terms so far.
void print_tilings(const Request& request, const RegionAnswer& answer, bool with_factors);

/// What --plan prints.
void print_forecast(const Request& request, const RegionForecast& forecast);

}  // namespace semo::app
