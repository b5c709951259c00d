#pragma once

// The count obeys f(k) = (3 + top) f(k-1) - f(k-2), from f(0) = 1 and f(-1) = 0. So a run of tops is a 2x2 matrix
// that takes (f(k), f(k-1)) before it to the same pair after it, and a mountain's count is its matrix's entry `a`.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace semo::mountain {

/// [[a, b], [c, d]]
template <class Number>
struct Matrix2x2 {
  Number a, b, c, d;
};

/// The exact matrix of 1 to 32 tops. Its `a` and `c` are never negative, and its `b` and `d` never positive.
using Leaf = Matrix2x2<std::int64_t>;

// A step multiplies the entries by at most 2 + sqrt(3), so 32 steps stay below 2^61.
inline constexpr std::size_t tops_per_leaf = 32;

[[nodiscard]] constexpr Leaf then(const Leaf& first, const Leaf& second) {
  return {second.a * first.a + second.b * first.c, second.a * first.b + second.b * first.d,
          second.c * first.a + second.d * first.c, second.c * first.b + second.d * first.d};
}

[[nodiscard]] constexpr Leaf leaf_by_steps(std::uint64_t bits, std::size_t count) {
  Leaf leaf{1, 0, 0, 1};
  for (; count > 0; --count, bits >>= 1) leaf = then(leaf, {3 + static_cast<std::int64_t>(bits & 1), -1, 1, 0});
  return leaf;
}

inline constexpr std::array<Leaf, 256> leaf_of_byte = [] {
  std::array<Leaf, 256> leaves{};
  for (std::size_t byte = 0; byte < leaves.size(); ++byte) leaves[byte] = leaf_by_steps(byte, 8);
  return leaves;
}();

/// The matrix of the tops from `first`, a multiple of 32, up to `first + 32` or `end`, whichever comes sooner.
[[nodiscard]] inline Leaf leaf_at(std::span<const std::uint64_t> words, std::size_t first, std::size_t end) {
  const std::uint64_t bits = words[first / 64] >> (first % 64);
  if (end - first < tops_per_leaf) return leaf_by_steps(bits, end - first);
  const auto byte = [bits](int index) -> const Leaf& { return leaf_of_byte[(bits >> (8 * index)) & 255]; };
  return then(then(byte(0), byte(1)), then(byte(2), byte(3)));
}

}  // namespace semo::mountain
