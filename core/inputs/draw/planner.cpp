#include "core/inputs/draw/planner.hpp"

#include <algorithm>

#include "core/inputs/draw/base_recipe.hpp"
#include "src/kernel/hash.hpp"

namespace semo::app::inputs {

Planner::Planner(Runner& runner, const Order& order)
    : runner_(runner),
      order_(order),
      survey_(runner, static_cast<std::size_t>(order.most_bytes)),
      mender_(survey_, order.seed),
      grower_(survey_, mender_, static_cast<std::size_t>(order.most_bytes)) {}

const std::optional<Try>& Planner::base() {
  if (std::exchange(has_explored_, true)) return base_;
  survey_.borrow_from(order_.examples);
  survey_.explore();
  base_ = find_base_recipe(survey_, mender_, order_.seed);
  return base_;
}

bool Planner::keep(const Outcome& outcome, Plan plan, Aim aim, Site site) {
  if (!outcome.written() || !fingerprints_.insert(kernel::fnv1a(outcome.text)).second) return false;
  if (!runner_.read(outcome.text, false).legal) {
    ++drawing_.dropped;
    return false;
  }
  Drawn drawn{outcome.text, plan, aim};
  for (const Seen& seen : outcome.sites) {
    auto& [lowest, highest] = reached_.try_emplace(seen.last.site, seen.lowest, seen.highest).first->second;
    lowest = std::min(lowest, seen.lowest);
    highest = std::max(highest, seen.highest);
    if (seen.last.site != site) continue;
    drawn.name = seen.name.data();
    if (seen.last.role == Role::length) drawn.name = "len(" + drawn.name + ")";
    drawn.value = aim == Aim::least_value ? seen.lowest : seen.highest;
  }
  drawing_.inputs.push_back(std::move(drawn));
  return true;
}

bool Planner::has_reached(Site site, std::int64_t value) const {
  const auto found = reached_.find(site);
  return found != reached_.end() && found->second.first <= value && value <= found->second.second;
}

Drawing Planner::run() {
  for (const Plan plan : order_.plans) {
    if (plan == Plan::tiny) draw_tiny();
    if (plan == Plan::tiny || !base()) continue;
    if (plan == Plan::random) draw_random();
    if (plan == Plan::limits) {
      draw_value_limits();
      draw_corners();
      draw_size_limits();
      draw_lone_sizes();
      draw_many_rounds();
    }
    if (plan == Plan::shapes) {
      draw_shapes();
      draw_single_kinds();
      draw_contrasts();
    }
    if (plan == Plan::sized) draw_sized();
  }
  for (const Known& known : survey_.sites()) {
    if (!known.is_size()) continue;
    const auto found = reached_.find(known.site());
    const std::string name = known.seen.name.data();
    drawing_.sizes.push_back({known.seen.last.role == Role::length ? "len(" + name + ")" : name,
                              known.kind == Known::Kind::count, known.is_open() ? 0 : known.seen.ceiling,
                              found != reached_.end() ? found->second.second : 0});
  }
  return std::move(drawing_);
}

Drawing draw(Runner& runner, const Order& order) { return Planner(runner, order).run(); }

}  // namespace semo::app::inputs
