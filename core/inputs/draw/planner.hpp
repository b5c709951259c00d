#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "core/inputs/draw/grower.hpp"
#include "core/inputs/draw/mender.hpp"
#include "core/inputs/draw/plans.hpp"
#include "core/inputs/draw/survey.hpp"

namespace semo::app::inputs {

/// Carries out an order. small_plans.cpp, large_plans.cpp and shapes.cpp hold the plans.
class Planner {
 public:
  Planner(Runner& runner, const Order& order);

  [[nodiscard]] Drawing run();

 private:
  void draw_tiny();
  void draw_random();
  void draw_value_limits();
  void draw_corners();
  void draw_size_limits();
  void draw_lone_sizes();
  void draw_many_rounds();
  void draw_shapes();
  void draw_single_kinds();
  void draw_contrasts();
  void draw_sized();

  /// Found at first use, as is the next.
  const std::optional<Try>& base();
  /// The base, with the main size and its peers as large as they go.
  const Try& largest();
  /// What "the size" of an input means: the first size, or a greater one that it repeats. 0 if there is none.
  [[nodiscard]] Site main_size();
  [[nodiscard]] Recipe random_recipe(std::int64_t size, Dice& dice);
  /// The recipe with a list that has no count made as long as it may be; nothing if it does not grow.
  [[nodiscard]] std::optional<Try> prolonged(const Try& start, Site more);

  /// Adds the input if it is new and legal.
  bool keep(const Outcome& outcome, Plan plan, Aim aim = Aim::none, Site site = 0);
  [[nodiscard]] bool has_reached(Site site, std::int64_t value) const;

  Runner& runner_;
  const Order& order_;
  Survey survey_;
  Mender mender_;
  Grower grower_;
  bool has_explored_ = false;
  std::optional<Try> base_;
  std::optional<Try> largest_;
  std::set<std::uint64_t> fingerprints_;
  std::map<Site, std::pair<std::int64_t, std::int64_t>> reached_;  ///< the lowest and the highest
  Drawing drawing_;
};

}  // namespace semo::app::inputs
