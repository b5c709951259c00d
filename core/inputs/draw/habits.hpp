#pragma once

#include <cstdint>

#include "core/inputs/draw/script.hpp"

namespace semo::app::inputs {

/// What a habit goes by.
struct Moment {
  std::int64_t least;
  std::int64_t most;
  std::uint64_t seed;      ///< of the input
  std::uint64_t list_key;  ///< of this list at this site
  std::uint64_t bits;      ///< of this choice
  std::uint64_t index;     ///< in the list
  std::uint64_t length;    ///< that the list is expected to have, above `index`
  std::int64_t previous;   ///< at this site
  std::int64_t other;      ///< the last value of the manner's other site
  Tree tree;
};

/// A value in range, by any habit but those of pairs.
[[nodiscard]] std::int64_t by_habit(const Manner& manner, const Moment& moment);

/// The two ends of an edge, as offsets from the first vertex.
struct Edge {
  std::uint64_t from;
  std::uint64_t to;
};

/// The next edge on vertices 0 to `span`. `cursor` starts each graph at 0. Once all pairs are used they come reversed.
[[nodiscard]] Edge next_edge(const Moment& moment, std::uint64_t span, bool ordered, std::uint64_t& cursor);

/// The value with `rank` simpler ones in its range: 0, 1, -1, 2, … Requires a rank of at most `gap(least, most)`.
[[nodiscard]] std::int64_t by_rank(std::uint64_t rank, std::int64_t least, std::int64_t most);

}  // namespace semo::app::inputs
