#include "core/problems/bridge/showing/table.hpp"

#include <algorithm>

#include "src/kernel/meter.hpp"

namespace semo::app::bridge {
namespace {

std::vector<bool> marked(const Slots& slots, std::size_t size) {
  std::vector<bool> marks(size);
  for (const std::optional<std::size_t> at : slots) {
    if (at) marks[*at] = true;
  }
  return marks;
}

}  // namespace

std::vector<Match> matches_of(const Letters& words, std::size_t count, bool from_end) {
  const auto nth = [&](std::size_t at, std::size_t size) { return from_end ? size - 1 - at : at; };
  std::vector<Match> found;
  for (std::size_t row = 0; row < 2 * words.scroll.size() && found.size() < count; ++row) {
    const std::size_t letter = nth(row / 2, words.scroll.size());
    const std::size_t bridge = nth(row % 2, 2);
    for (std::size_t column = 0; column < words.stones() && found.size() < count; ++column) {
      const std::size_t stone = nth(column, words.stones());
      if (words.bridges[bridge][stone] == words.scroll[letter]) found.push_back({letter, bridge, stone});
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

Filled fill_table(const Letters& words, const Excerpt& excerpt, Rule rule, const Options& options) {
  const std::size_t letters = words.scroll.size();
  const std::vector<bool> keeps_letter = marked(excerpt.letters, letters);
  const std::vector<bool> keeps_stone = marked(excerpt.stones, words.stones());
  const kernel::Context context(options);
  kernel::Meter meter(context, static_cast<double>(words.stones()));
  // sums[j][b]: the ways to spell j letters and end on bridge b, on the stones so far.
  std::vector<std::array<mpz_class, 2>> sums(letters + 1);
  sums[0] = {1, 1};
  Filled filled;
  for (std::size_t stone = 0; stone < words.stones(); ++stone) {
    for (std::size_t turn = 0; turn < letters; ++turn) {
      // From the last letter down, a sum is read before this stone is added to it.
      const std::size_t letter = rule == Rule::strictly_right ? letters - 1 - turn : turn;
      for (std::size_t bridge = 0; bridge < 2; ++bridge) {
        if (words.bridges[bridge][stone] != words.scroll[letter]) continue;
        const mpz_class& ways = sums[letter][1 - bridge];
        if (keeps_letter[letter] && keeps_stone[stone]) filled.cells[{letter, bridge, stone}] = ways;
        sums[letter + 1][bridge] += ways;
        ++filled.matches;
      }
    }
    meter.advance(1);
  }
  filled.totals = sums.back();
  return filled;
}

}  // namespace semo::app::bridge
