#pragma once

#include "core/problems/bridge/showing/words.hpp"
#include "src/bridge/walks.hpp"

namespace semo::app::bridge {

/// The letters of the scroll and the stones that a picture or a table shows.
struct Excerpt {
  Slots letters;
  Slots stones;
};

[[nodiscard]] Excerpt whole(const Letters& words);

/// The scroll over the bridges, in as many rows as the view needs. `walk` may be null; if not, no stone may be left
/// out. On a page, halos are named after their stones, and "s<j>" after letter j (from 1).
[[nodiscard]] Scene picture(const Letters& words, const Excerpt& excerpt, const View& view,
                            const semo::bridge::Walk* walk = nullptr);

}  // namespace semo::app::bridge
