#include "src/matching/recurrence/strip.hpp"

#include "src/kernel/hash.hpp"

namespace semo::matching {

Strip Strip::prism(Vertex size, std::span<const Edge> edges, bool closed) {
  Strip strip{.tracks = size, .period = {}, .closed = closed};
  for (const Edge edge : edges) strip.period.push_back({edge.from, edge.to});
  for (Vertex track = 0; track < size; ++track) strip.period.push_back({track});
  return strip;
}

// A period of a row is an upward triangle and a downward one. The upward one stands on the downward one of the next
// row.
Strip Strip::parallelogram(Vertex rows) {
  Strip strip{.tracks = rows, .period = {}, .closed = false};
  for (Vertex row = rows; row-- > 0;) {
    if (row + 1 < rows) strip.period.insert(strip.period.end(), {{row, row + 1}, {row + 1}});
    strip.period.push_back({row});
  }
  if (rows > 0) strip.period.push_back({0});
  return strip;
}

std::uint64_t Strip::hash() const {
  std::uint64_t all = kernel::mixed(tracks, closed ? "ring" : "strip");
  for (const Move move : period) all = kernel::mixed(kernel::mixed(all, move.track), move.other);
  return all;
}

}  // namespace semo::matching
