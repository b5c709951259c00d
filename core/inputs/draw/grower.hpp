#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/inputs/draw/mender.hpp"
#include "core/inputs/draw/survey.hpp"

namespace semo::app::inputs {

/// Raises the sizes of a legal recipe as far as the grammar and the cap on bytes allow. `current` stays legal.
class Grower {
 public:
  Grower(Survey& survey, Mender& mender, std::size_t most_bytes)
      : survey_(survey), mender_(mender), most_bytes_(most_bytes) {}

  /// One size up to `goal`, alone if it can go alone, or else with its peers.
  void reach(Try& current, Site size, std::int64_t goal = INT64_MAX);
  /// A size and its peers, the sizes in the same lists, together up to `goal`.
  void reach_with_peers(Try& current, Site size, std::int64_t goal = INT64_MAX);
  /// Every size but those that repeat `size`, each as far as there is room.
  void fill_around(Try& current, Site size);

  /// The sizes of a recipe that follow no other site.
  [[nodiscard]] std::vector<Site> free_sizes(const Try& current) const;

 private:
  /// Raises the sizes together to `goal`, or else by so many steps of bisection. Returns whether it got there.
  bool grow(Try& current, const std::vector<Site>& sizes, std::int64_t goal, int steps, std::size_t most_bytes);
  [[nodiscard]] Try resized(const Try& current, const std::vector<Site>& group, std::int64_t amount,
                            std::size_t most_bytes);
  /// Lowers the other counts: those nested with `size`, or all.
  void make_room(Try& current, Site size, bool only_nested);
  bool is_limited(const Try& current, Site size);

  Survey& survey_;
  Mender& mender_;
  std::size_t most_bytes_;
};

}  // namespace semo::app::inputs
