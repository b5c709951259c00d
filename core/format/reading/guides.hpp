#pragma once

// Comparisons that follow from the rules. They are never checked; they keep a draw from values that lead nowhere.

#include "core/format/model.hpp"

namespace semo::app::format {

/// What each sum can come to, given the counts and the limits of its terms.
void add_sum_guides(Model& model);
/// No count is negative, and none asks for more distinct values or edges than there are.
void add_count_guides(Model& model);
/// Sets each variable's `steps`. Requires the ranges.
void plan_narrowing(Model& model);

}  // namespace semo::app::format
