#include "src/bridge/walks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "src/kernel/timings.hpp"

namespace semo::bridge {

Walks::Walks(std::u32string scroll, std::u32string devil, std::u32string angel)
    : scroll_(std::move(scroll)), bridges_{std::move(devil), std::move(angel)} {
  last_walk_ = {last_stones(0), last_stones(1)};
}

// The last stone that each letter can use. A walk can be finished from any match that is not past these.
std::vector<std::size_t> Walks::last_stones(std::size_t first_bridge) const {
  std::vector<std::size_t> stones(scroll_.size());
  std::size_t left = scroll_.size();
  for (std::size_t stone = bridges_[0].size(); left > 0 && stone-- > 0;) {
    if (matches(first_bridge, left - 1, stone)) stones[--left] = stone;
  }
  if (left > 0) stones.clear();
  return stones;
}

void Walks::finish_early(Walk& walk, std::size_t letter, std::size_t stone) const {
  for (; letter < scroll_.size(); ++stone) {
    if (matches(walk.first_bridge, letter, stone)) walk.stones[letter++] = stone;
  }
}

std::optional<Walk> Walks::first_walk(std::size_t least_bridge) const {
  for (std::size_t bridge = least_bridge; bridge < 2; ++bridge) {
    if (last_walk_[bridge].empty()) continue;
    Walk walk{bridge, last_walk_[bridge]};
    finish_early(walk, 0, 0);
    return walk;
  }
  return std::nullopt;
}

bool Walks::next(Walk& walk) const {
  for (std::size_t letter = scroll_.size(); letter-- > 0;) {
    if (walk.stones[letter] == last_walk_[walk.first_bridge][letter]) continue;
    finish_early(walk, letter, walk.stones[letter] + 1);
    return true;
  }
  std::optional<Walk> other = first_walk(walk.first_bridge + 1);
  if (other) walk = std::move(*other);
  return other.has_value();
}

Walks::Column Walks::first_column(std::size_t first_bridge, kernel::Meter& meter) const {
  Column ways(scroll_.size() + 1);
  ways.back() = 1;
  if (last_walk_[first_bridge].empty()) return ways;
  for (std::size_t stone = bridges_[0].size(); stone-- > 0;) {
    for (std::size_t letter = 0; letter < scroll_.size(); ++letter) {
      if (matches(first_bridge, letter, stone)) ways[letter] += ways[letter + 1];
    }
    meter.advance(1);
  }
  return ways;
}

mpz_class Walks::count(const Options& options) {
  if (first_column_[0].empty()) {
    const kernel::Context context(options);
    kernel::Meter meter(context, 2 * static_cast<double>(bridges_[0].size()));
    first_column_ = {first_column(0, meter), first_column(1, meter)};
  }
  return first_column_[0][0] + first_column_[1][0];
}

std::optional<Walk> Walks::at(mpz_class index, const Options& options) {
  if (index == 0) return first_walk(0);
  if (index >= count(options)) return std::nullopt;
  Walk walk;
  if (index >= first_column_[0][0]) {
    index -= first_column_[0][0];
    walk.first_bridge = 1;
  }
  const kernel::Context context(options);
  kernel::Meter meter(context, static_cast<double>(bridges_[0].size()));
  Column ways = first_column_[walk.first_bridge];
  for (std::size_t stone = 0; walk.stones.size() < scroll_.size(); ++stone) {
    const std::size_t wanted = walk.stones.size();
    // Undoing this stone's additions, in the opposite order, gives the next column.
    for (std::size_t letter = scroll_.size(); letter-- > wanted + 1;) {
      if (matches(walk.first_bridge, letter, stone)) ways[letter] -= ways[letter + 1];
    }
    meter.advance(1);
    if (!matches(walk.first_bridge, wanted, stone)) continue;
    if (index < ways[wanted + 1]) {
      walk.stones.push_back(stone);
    } else {
      index -= ways[wanted + 1];
    }
  }
  return walk;
}

kernel::Cost table_cost(std::size_t letter_count, std::size_t stone_count) {
  const auto letters = static_cast<double>(letter_count);
  const auto stones = static_cast<double>(stone_count);
  // No entry passes the binomial C(n, k) for k = min(m, n / 2), which is below both (en / k)^k and 2^n.
  const double chosen = std::max(1.0, std::min(letters, stones / 2));
  const double limbs = std::min(stones, chosen * std::log2(2.72 * stones / chosen)) / 64 + 1;
  return {.seconds = 2 * stones * letters * (timing::table_cell + limbs * timing::table_cell_limb),
          .bytes = 3 * letters * (8 * limbs + 40)};
}

}  // namespace semo::bridge
