#include "core/problems/region/limits.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/problems/admission.hpp"
#include "core/problems/region/read.hpp"
#include "core/problems/region/smaller.hpp"
#include "core/problems/region/solve.hpp"
#include "core/shards/shard.hpp"

namespace semo::app {
namespace {

ShapeCost cost_of_counting(const RegionWork& work) {
  return
      [&work](const SizedShape& shape, region::Figure last) { return plan_shape(work, shape, std::move(last)).cost; };
}

Message easier_count(const RegionWork& work) {
  if (work.question.counted != region::Counted::pairs_only) {
    return Text(". --pairs-only는 훨씬 큰 영역도 셉니다", "; --pairs-only reaches far larger regions");
  }
  if (work.question.modulus) return {};
  return Text(". --mod M은 더 큰 영역도 셉니다", "; --mod M reaches larger regions");
}

Message smaller_picture(const PlannedRegion& planned, double share) {
  if (const auto width = static_cast<double>(planned.plan->summary().frontier_bits); width > 0 && share > 0) {
    const double fitting = std::floor(std::min<double>(width, region::most_costed_bits) + std::log2(share));
    if (fitting >= 1) {
      return say("가장 넓은 단면이 {:.0f}칸인데, {:.0f}칸쯤이면 한도 안에 듭니다",
                 "its widest cut is {:.0f} cells, and about {:.0f} would fit", width, fitting);
    }
  }
  return Text("더 좁거나 작은 영역이어야 합니다", "a narrower or smaller region would fit");
}

Message other_ways(const Request& request, const RegionWork& work, const PlannedRegion& planned, double share) {
  const bool fits_memory = kernel::Context(request.options()).fits(planned.cost.bytes);
  if (!fits_memory && work.shard && !request.has(option::max_memory)) {
    return Text(". 모든 샤드에 같은 --max-memory를 주면 그 안에서 계획합니다",
                "; for a plan in less memory, give every shard the same --max-memory");
  }
  const auto splits = static_cast<double>(std::min<std::uint64_t>(planned.plan->summary().jobs, most_shards));
  if (fits_memory && !work.shard && share * splits >= 1) {
    return Text(". --shard I/N으로 영역 하나의 계산을 나눌 수 있습니다", "; --shard I/N splits the work on one region");
  }
  return easier_count(work);
}

}  // namespace

PlannedRegion plan_region(const Request& request, const RegionWork& work, const RegionInput& input) {
  const SizedShape* shape = std::get_if<SizedShape>(&input);
  if (shape == nullptr) return with_plan(work, std::get<region::Figure>(input));
  const ShapeCost cost_of = cost_of_counting(work);
  if (shape->terms() > most_terms) {
    throw Failure(Fault::over_limit, say("범위의 항이 약 {:.7g}개인데 한도는 {:.0f}개입니다. {}",
                                         "this range has about {:.7g} terms, and the limit is {:.0f}; {}",
                                         shape->terms(), most_terms, smaller_shape(request, *shape, cost_of)));
  }
  try {
    region::Figure last = shape->build();
    // A model has other jobs than the whole, so it says nothing about a shard's.
    if (!request.has(option::plan) && !work.shard)
      refuse_by_model(request, *shape, last.grid, cost_of, easier_count(work));
    return plan_shape(work, *shape, std::move(last));
  } catch (const region::TooManyCells& error) {
    throw too_many_cells(error, smaller_shape(request, *shape, cost_of));
  }
}

void admit_region(const Request& request, const RegionWork& work, const RegionInput& input,
                  const PlannedRegion& planned) {
  admit(request, planned.cost, [&](double share) {
    const SizedShape* shape = std::get_if<SizedShape>(&input);
    return (shape != nullptr ? smaller_shape(request, *shape, cost_of_counting(work))
                             : smaller_picture(planned, share)) +
           other_ways(request, work, planned, share);
  });
}

}  // namespace semo::app
