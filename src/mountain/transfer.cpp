#include "src/mountain/transfer.hpp"

namespace semo::mountain {

using kernel::Wide;

Transfer::Transfer(const kernel::Modulus& modulus, kernel::Target target)
    : modulus_(modulus), target_(target), matrix_{modulus.one(), 0, 0, modulus.one()} {}

void Transfer::append(std::span<const std::uint64_t> words, std::size_t count) {
  const std::size_t words_done = append_in_lanes(*this, words.first(count / 64), target_);
  append_leaves(words, 64 * words_done, count);
}

void Transfer::append(Matrix2x2<std::uint64_t> later) {
  // Two products of residues stay below 2 * M * 2^63.
  const auto dot = [&](std::uint64_t p, std::uint64_t q, std::uint64_t r, std::uint64_t s) {
    return modulus_.reduce(Wide{p} * q + Wide{r} * s);
  };
  const auto [a, b, c, d] = matrix_;
  matrix_ = {dot(later.a, a, later.b, c), dot(later.a, b, later.b, d), dot(later.c, a, later.d, c),
             dot(later.c, b, later.d, d)};
}

void Transfer::append_leaves(std::span<const std::uint64_t> words, std::size_t first, std::size_t end) {
  const kernel::Modulus modulus = modulus_;
  // plus * p + minus * q, with -q as M - q. Both factors are below 2^61, so the sum stays below M * 2^62.
  const auto dot = [&](std::int64_t plus, std::uint64_t p, std::int64_t minus, std::uint64_t q) {
    return modulus.reduce(Wide{static_cast<std::uint64_t>(plus)} * p +
                          Wide{static_cast<std::uint64_t>(-minus)} * (modulus.value() - q));
  };
  Matrix2x2<std::uint64_t> m = matrix_;
  for (; first < end; first += tops_per_leaf) {
    const Leaf leaf = leaf_at(words, first, end);
    m = {dot(leaf.a, m.a, leaf.b, m.c), dot(leaf.a, m.b, leaf.b, m.d), dot(leaf.c, m.a, leaf.d, m.c),
         dot(leaf.c, m.b, leaf.d, m.d)};
  }
  matrix_ = m;
}

void Transfer::repeat(std::uint64_t times) {
  Transfer power = *this;
  *this = fresh();
  for (; times != 0; times >>= 1, power.append(power)) {
    if ((times & 1) != 0) append(power);
  }
}

}  // namespace semo::mountain
