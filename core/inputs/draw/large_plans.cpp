#include <algorithm>
#include <array>

#include "core/inputs/draw/planner.hpp"

namespace semo::app::inputs {
namespace {

struct Shape {
  Aim aim;
  Habit free;      ///< for a site that any value suits
  Habit distinct;  ///< for one whose values must differ
  Tree tree = Tree::random;
};
constexpr std::array<Shape, 9> shapes{{{Aim::all_most, Habit::most, Habit::distinct},
                                       {Aim::all_least, Habit::least, Habit::distinct},
                                       {Aim::all_equal, Habit::equal, Habit::distinct},
                                       {Aim::ends, Habit::ends, Habit::distinct},
                                       {Aim::sorted, Habit::rising, Habit::increasing},
                                       {Aim::reversed, Habit::falling, Habit::decreasing},
                                       {Aim::path, Habit::any, Habit::distinct, Tree::path},
                                       {Aim::star, Habit::any, Habit::distinct, Tree::star},
                                       {Aim::binary_tree, Habit::any, Habit::distinct, Tree::binary}}};

bool makes_trees(Habit habit) {
  return habit == Habit::edges || habit == Habit::ordered_edges || habit == Habit::parent || habit == Habit::rooted;
}

/// Whether the site and the next range over the same few values, as the ends of edges do.
bool looks_like_edges(const Outcome& small, std::size_t slot) {
  if (!has_partner(small, slot) || small.sites[slot].times < 3) return false;
  const Choice& first = small.sites[slot].last;
  const Choice& second = small.sites[slot + 1].last;
  const auto counts_vertices = [&](const Seen& seen) {
    return static_cast<std::uint64_t>(seen.last.value) == gap(first.least, first.most) + 1;
  };
  return first.least == second.least && first.most == second.most &&
         std::any_of(small.sites.begin(), small.sites.begin() + static_cast<std::ptrdiff_t>(slot), counts_vertices);
}

}  // namespace

Site Planner::main_size() {
  const Known* best = nullptr;
  for (const Site site : grower_.free_sizes(*base_)) {
    const Known& known = survey_.known(site);
    // A list inside a list is the main one only if it may be the longer: cases of N values, but not N short rows.
    if (best == nullptr ||
        (known.lies_in(best->site()) && !known.is_open() && known.seen.ceiling >= best->seen.ceiling)) {
      best = &known;
    }
  }
  return best != nullptr ? best->site() : 0;
}

const Try& Planner::largest() {
  if (largest_) return *largest_;
  largest_ = *base_;
  if (const Site size = main_size(); size != 0) {
    survey_.allow(5000);
    grower_.reach_with_peers(*largest_, size);
    grower_.fill_around(*largest_, size);
  }
  return *largest_;
}

void Planner::draw_size_limits() {
  const Site main = main_size();
  keep(largest().outcome, Plan::limits, Aim::all_sizes, main);
  survey_.allow(10'000);
  for (const Site size : grower_.free_sizes(*base_)) {
    if (has_reached(size, survey_.known(size).seen.ceiling) || survey_.spent()) continue;
    Try next = *base_;
    grower_.reach(next, size);
    const Seen* seen = next.outcome.find(size);
    if (seen == nullptr || has_reached(size, seen->highest)) continue;
    grower_.fill_around(next, size);
    keep(next.outcome, Plan::limits, survey_.known(main).lies_in(size) ? Aim::many_cases : Aim::one_size, size);
  }
}

std::optional<Try> Planner::shaped(Aim aim) {
  const Shape& shape = *std::find_if(shapes.begin(), shapes.end(), [&](const Shape& one) { return one.aim == aim; });
  Try current = *base_;
  bool is_shaped = false;
  const auto try_with = [&](Site site, Habit habit) {
    Recipe recipe = current.recipe;
    recipe.tree = shape.tree;
    recipe.manners[site].habit = habit;
    if (shape.tree != Tree::random) recipe.manners[site].tree.reset();
    Try next = survey_.attempt(std::move(recipe), survey_.small_bytes());
    if (!next.outcome.written()) return;
    current = std::move(next);
    is_shaped = true;
  };
  const Outcome& small = base_->outcome;
  for (std::size_t slot = 0; slot < small.sites.size() && !survey_.spent(); ++slot) {
    const Seen& seen = small.sites[slot];
    const Site site = seen.last.site;
    const Habit habit = manner_of(current.recipe, site).habit;
    if (survey_.known(site).is_size()) continue;
    if (shape.tree != Tree::random) {
      if (makes_trees(habit) || seen.promise == Promise::edge) {
        try_with(site, habit == Habit::edges && aim == Aim::path ? Habit::ordered_edges : habit);
      } else if (habit == Habit::any && seen.promise == Promise::none && looks_like_edges(small, slot)) {
        try_with(site, Habit::ordered_edges);
        ++slot;
      }
    } else if (habit == Habit::any || habit == Habit::at_least) {
      const bool is_query_type = seen.last.role == Role::branch && seen.times > 1 && aim != Aim::all_equal;
      const bool needs_a_list = shape.free != Habit::most && shape.free != Habit::least;
      if (!is_query_type && (seen.times > 1 || !needs_a_list)) try_with(site, shape.free);
    } else if (habit == Habit::distinct && shape.distinct != habit) {
      try_with(site, shape.distinct);
    }
  }
  return is_shaped ? std::optional(std::move(current)) : std::nullopt;
}

void Planner::draw_shapes() {
  const Try& large = largest();
  survey_.allow(8000);
  for (const Shape& shape : shapes) {
    const std::optional<Try> small = shaped(shape.aim);
    if (!small) continue;
    keep(small->outcome, Plan::shapes, shape.aim, main_size());
    // The large recipe has the sizes, and the habits that were mended for them.
    Recipe recipe = large.recipe;
    recipe.tree = shape.tree;
    for (const auto& [site, manner] : small->recipe.manners) {
      if (manner != manner_of(base_->recipe, site)) recipe.manners[site] = manner;
    }
    if (main_size() == 0 || survey_.spent()) continue;
    const auto most_bytes = static_cast<std::size_t>(order_.most_bytes);
    Try next = survey_.attempt(recipe, most_bytes);
    if (next.outcome.end == Outcome::End::too_long) {
      next = *small;
      grower_.reach_with_peers(next, main_size(), large.outcome.find(main_size())->highest / 2);
    }
    keep(next.outcome, Plan::shapes, shape.aim, main_size());
  }
}

void Planner::draw_sized() {
  const Site size = main_size();
  // Without a size, it is the first number that is asked for.
  const Site asked = size != 0 || base_->outcome.sites.empty() ? size : base_->outcome.sites[0].last.site;
  const auto fits = [&](const Outcome& outcome) {
    const Seen* seen = outcome.find(asked);
    return outcome.written() && (!order_.size || (seen != nullptr && seen->highest == order_.size));
  };
  Dice dice(order_.seed);
  survey_.allow(5000);
  for (int round = 0; round < 20 && !survey_.spent(); ++round) {
    Try next = *base_;
    if (size != 0 && order_.size > 30 && round == 0) {
      grower_.reach_with_peers(next, size, *order_.size);
      if (!fits(next.outcome)) grower_.reach(next = *base_, size, *order_.size);
    } else if (order_.size > 1000 && size != 0) {
      return;
    } else {
      Recipe recipe = random_recipe(size != 0 ? std::max<std::int64_t>(1, order_.size.value_or(10)) : 10, dice);
      if (order_.size) recipe.manners[asked] = {Habit::exactly, *order_.size};
      next = survey_.attempt(std::move(recipe), static_cast<std::size_t>(order_.most_bytes));
      if (!mender_.nudge(next, 10, asked)) mender_.mend(next, 40, asked);
    }
    if (fits(next.outcome) && keep(next.outcome, Plan::sized, Aim::none, asked)) return;
  }
}

}  // namespace semo::app::inputs
