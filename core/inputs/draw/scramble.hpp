#pragma once

// Random values as functions of a key and an index: the same on every platform, and changing one site's habit leaves
// the values of the others alone.

#include <cstdint>

#include "src/kernel/hash.hpp"

namespace semo::app::inputs {

/// SplitMix64's output function (Steele, Lea and Flood, 2014).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t key, std::uint64_t index) {
  return kernel::mixed(0, key + index * kernel::golden_ratio);
}

/// From 0 to `span`.
[[nodiscard]] constexpr std::uint64_t within(std::uint64_t bits, std::uint64_t span) {
  return span == UINT64_MAX ? bits : bits % (span + 1);
}

/// A permutation of 0 to `span` for each key, without a table: a bijection of the next power of two, repeated until it
/// falls in range.
[[nodiscard]] constexpr std::uint64_t shuffled(std::uint64_t key, std::uint64_t index, std::uint64_t span) {
  int width = 1;
  while (width < 64 && span >> width != 0) ++width;
  const std::uint64_t mask = UINT64_MAX >> (64 - width);
  std::uint64_t value = within(index, span);
  do {
    for (std::uint64_t round = 0; round < 3; ++round) {
      const std::uint64_t bits = scramble(key, round);
      value = (value * (bits | 1) + (bits >> 29)) & mask;
      value ^= value >> (width / 2 + 1);
    }
  } while (value > span);
  return value;
}

[[nodiscard]] constexpr std::uint64_t square_root(std::uint64_t value) {
  std::uint64_t root = 0;
  for (std::uint64_t bit = 1U << 31; bit != 0; bit >>= 1) {
    if ((root + bit) * (root + bit) <= value) root += bit;
  }
  return root;
}

/// A stream of such values.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : key_(scramble(seed, 0)) {}

  std::uint64_t next() { return scramble(key_, index_++); }
  std::int64_t between(std::int64_t least, std::int64_t most) {
    const auto base = static_cast<std::uint64_t>(least);
    return static_cast<std::int64_t>(base + within(next(), static_cast<std::uint64_t>(most) - base));
  }
  bool one_in(std::uint64_t times) { return next() % times == 0; }
  template <class List>
  const auto& among(const List& list) {
    return list[static_cast<typename List::size_type>(next() % list.size())];
  }

 private:
  std::uint64_t key_;
  std::uint64_t index_ = 0;
};

}  // namespace semo::app::inputs
