#include "core/problems/bridge/showing/row.hpp"

namespace semo::app::bridge {
namespace {

// The lane between the bridges is two lines, `lane` and the next:   '-------.   ^
//                                                                           v.--'
void add_hop(Sketch& sketch, const Hop& hop, std::size_t lane, std::size_t pitch, std::size_t stones) {
  const bool downward = hop.from_bridge == 0;
  const std::size_t line = downward ? lane : lane + 1;
  const std::size_t start = hop.from ? sketch_margin + *hop.from * pitch + 2 : sketch_margin - 2;
  const std::size_t end = sketch_margin + (hop.to ? *hop.to * pitch + 1 : stones * pitch - 1);
  for (std::size_t column = start; column <= end; ++column) sketch.put(line, column, '-');
  if (hop.from) sketch.put(line, start, downward ? '\'' : '.');
  if (!hop.to) return sketch.put(line, end, '>');
  sketch.put(lane, end, downward ? '.' : '^');
  sketch.put(lane + 1, end, downward ? 'v' : '\'');
}

}  // namespace

Sketch row_sketch(const Row& row, std::size_t pitch, Language language) {
  Sketch sketch;
  const Slots& letters = row.excerpt.letters;
  const Slots& stones = row.excerpt.stones;
  const auto column_of = [&](std::size_t at) { return sketch_margin + at * pitch; };
  if (!letters.empty()) sketch.write(0, 0, scroll_name.text.in(language));
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const std::optional<std::size_t> letter = letters[at];
    sketch.write(0, column_of(at), letter ? " " + letter_text(row.words.scroll[*letter]) + " " : "...",
                 letter ? row.letter_role(*letter) : Role::faint);
  }
  if (stones.empty()) return sketch;

  const std::size_t numbers = letters.empty() ? 0 : 2;
  for (std::size_t bridge = 0; bridge < 2; ++bridge) {
    const std::size_t line = numbers + 1 + bridge * (row.walk != nullptr ? 3 : 1);
    sketch.write(line, 0, bridge_names[bridge].text.in(language));
    for (std::size_t at = 0; at < stones.size(); ++at) {
      const std::optional<std::size_t> stone = stones[at];
      if (!stone) {
        sketch.write(line, column_of(at), "...", Role::faint);
        continue;
      }
      const std::string letter = letter_text(row.words.bridges[bridge][*stone]);
      sketch.write(numbers, column_of(at), formatted("{:>2}", *stone + 1), Role::faint);
      sketch.write(line, column_of(at), formatted(row.is_stepped_on(bridge, *stone) ? "[{}]" : " {} ", letter),
                   row.stone_role(bridge, *stone));
    }
  }
  for (const Hop& hop : row.hops()) add_hop(sketch, hop, numbers + 2, pitch, stones.size());
  return sketch;
}

}  // namespace semo::app::bridge
