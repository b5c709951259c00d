#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "core/inputs/draw/changes.hpp"
#include "core/inputs/draw/scramble.hpp"
#include "core/inputs/draw/survey.hpp"

namespace semo::app::inputs {

/// Changes a recipe until the grammar accepts it, by hill climbing on how far attempts get. Each function returns
/// whether `current` ends up written, and leaves the manner of the site `kept` alone.
class Mender {
 public:
  Mender(Survey& survey, std::uint64_t seed) : survey_(survey), dice_(seed) {}

  /// Changes habits, so that the recipe is likely to hold at other sizes too.
  bool mend(Try& current, std::int64_t attempts, Site kept = 0);
  /// For a large input. A rule that no change gets past is taken to be a limit on size, and is not tried again.
  bool mend_at_scale(Try& current, std::size_t most_bytes);
  /// Sets single values, which keeps a small input varied.
  bool nudge(Try& current, std::int64_t attempts, Site kept = 0);

 private:
  /// Takes the first change that gets past the rule, or else the one that gets furthest. Returns whether any helped.
  bool improve(Try& current, std::vector<Change> changes, std::size_t most_bytes, std::int64_t& attempts, Site kept);
  Pin random_pin(const Outcome& outcome);

  Survey& survey_;
  Dice dice_;
  std::map<std::uint32_t, Change> cures_;  ///< by rule
  std::set<std::uint32_t> size_rules_;
};

}  // namespace semo::app::inputs
