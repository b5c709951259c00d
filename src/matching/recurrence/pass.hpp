#pragma once

// The counts of a range from one pass along its longest strip, for each prime if they are exact. It needs no
// recurrence, and so serves any width that can be counted at all. `counted` is `all_tilings` or `pairs_only`.

#include "src/matching/plan.hpp"
#include "src/matching/recurrence/strip.hpp"
#include "src/matching/recurrence/terms.hpp"

namespace semo::matching {

/// Requires a range from `strip.first()` on. Throws Error if the work would not fit in memory.
void count_in_one_pass(const Strip& strip, TermRange range, const Question& question, const kernel::Context& context,
                       const TermVisitor& visit);

/// Wall time and peak memory.
[[nodiscard]] kernel::Cost pass_cost(const Strip& strip, TermRange range, const Question& question,
                                     const kernel::Context& context);

/// If so, the pass takes time polynomial in the width, and otherwise exponential.
[[nodiscard]] bool passes_by_paths(const Strip& strip, Counted counted);

/// No count is longer than this many bits for each period.
[[nodiscard]] double bits_of_a_period(const Strip& strip, Counted counted);

}  // namespace semo::matching
