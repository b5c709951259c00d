#include "core/problems/region/solve.hpp"

#include "core/problems/region/limits.hpp"
#include "core/problems/region/read.hpp"
#include "core/problems/region/report.hpp"
#include "core/problems/region/shards.hpp"
#include "core/problems/region/why_none.hpp"
#include "platform/console.hpp"

namespace semo::app {
namespace {

void explain_zero(const Request& request, const RegionWork& work, const region::Figure& figure, const Message& prefix) {
  if (work.question.counted != region::Counted::pairs_only) return;
  if (const std::optional<Message> why = why_no_pairs_only(figure)) request.note(prefix + *why);
}

void solve_one(const Request& request, const RegionWork& work, const PlannedRegion& planned) {
  const std::vector<mpz_class> counts = planned.plan->answer(kernel::Context(request.options()));
  print_tilings(request, work.question, counts);
  flush_output();
  if (counts.front() == 0) explain_zero(request, work, planned.figure, {});
}

// Each line goes out as soon as it is known, so an interrupted run keeps the terms so far.
void solve_range(const Request& request, const RegionWork& work, const SizedShape& range) {
  const std::uint64_t first = range.range->first;
  std::uint64_t index = first;
  for (std::uint64_t step = 0; step <= range.last() - first; ++step) {
    const SizedShape shape = range.term(first + step);
    const region::Figure figure = shape.build();
    const kernel::Context context(request.options(verbatim(shape.text())));
    const std::vector<mpz_class> counts = work.plan(figure)->answer(context);
    print_tilings(request, work.question, counts, RangeTerm{first + step, index});
    flush_output();
    if (counts.front() == 0) explain_zero(request, work, figure, verbatim(shape.text() + ": "));
    index += counts.size();
  }
}

// A plan is worth seeing even where the work would be refused.
void show_plan(const Request& request, const RegionWork& work, const RegionInput& input, const PlannedRegion& planned) {
  print_plan(request, *planned.plan, planned.figure.grid.size(), planned.cost);
  flush_output();
  try {
    admit_region(request, work, input, planned);
  } catch (const Failure& refusal) {
    request.note(refusal.message());
  }
}

}  // namespace

void solve_region(const Request& request) {
  const RegionWork work(request);
  const RegionInput input = read_region_input(request);
  const SizedShape* shape = std::get_if<SizedShape>(&input);
  const bool ranged = shape != nullptr && shape->range;
  if (ranged && work.shard) {
    throw Failure(Fault::bad_input, Text("--shard는 범위가 아니라 영역 하나를 나눕니다. 크기를 하나만 주세요",
                                         "--shard splits one region, not a range; give one size"));
  }

  const PlannedRegion planned = plan_region(request, work, input);
  if (request.has(option::plan)) return show_plan(request, work, input, planned);
  admit_region(request, work, input, planned);
  if (ranged) return solve_range(request, work, *shape);
  if (!work.shard) return solve_one(request, work, planned);
  solve_region_shard(request, work, planned);
  explain_zero(request, work, planned.figure, {});
}

}  // namespace semo::app
