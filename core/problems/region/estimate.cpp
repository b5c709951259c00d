#include "core/problems/region/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "src/kernel/timings.hpp"

namespace semo::app {

PlannedRegion with_plan(const RegionWork& work, region::Figure figure) {
  std::unique_ptr<region::Plan> plan = work.plan(figure);
  kernel::Cost cost = work.cost(*plan);
  cost.seconds += timing::build_cell * static_cast<double>(figure.grid.size());
  return {std::move(figure), std::move(plan), cost};
}

// A range is not planned term by term. One earlier term tells how fast the times fall, and they are summed as a
// geometric series; that is close for polynomial growth too.
PlannedRegion plan_shape(const RegionWork& work, const SizedShape& shape, region::Figure last) {
  PlannedRegion planned = with_plan(work, std::move(last));
  if (shape.terms() == 1) return planned;
  const auto cost_of = [&](std::uint64_t size) { return with_plan(work, shape.term(size).build()).cost; };
  std::uint64_t top = shape.last();
  // Every other term may be 0 at a glance, as the odd squares are.
  if (work.question.counted == region::Counted::pairs_only && planned.plan->summary().primes == 0) {
    planned.cost = cost_of(--top);
  }
  const std::uint64_t others = top - shape.range->first;
  const std::uint64_t distance = std::min(others, 2 * (others / 16 + 1));
  // A region that is slow to plan is long, or is for a determinant: its time grows at least as its size.
  constexpr std::size_t quick_to_plan = 200'000;
  double ratio = 1 - 1 / static_cast<double>(top + 1);
  if (distance > 0 && planned.figure.grid.size() <= quick_to_plan && planned.cost.seconds > 0) {
    ratio = std::pow(cost_of(top - distance).seconds / planned.cost.seconds, 1 / static_cast<double>(distance));
  }
  const auto terms = static_cast<double>(others + 1);
  planned.cost.seconds *= ratio < 1 ? (1 - std::pow(ratio, terms)) / (1 - ratio) : terms;
  return planned;
}

}  // namespace semo::app
