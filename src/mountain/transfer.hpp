#pragma once

#include "src/kernel/modulus.hpp"
#include "src/kernel/target.hpp"
#include "src/mountain/leaf.hpp"

namespace semo::mountain {

/// The matrix of a run of tops, modulo a number. Runs can be fed in as they arrive, or apart and then joined.
class Transfer {
 public:
  Transfer(const kernel::Modulus& modulus, kernel::Target target);

  /// Appends the first `count` bits of `words` as tops.
  void append(std::span<const std::uint64_t> words, std::size_t count);
  void append(const Transfer& later) { append(later.matrix_); }
  void append(Matrix2x2<std::uint64_t> later);
  /// Replaces the tops so far by `times` copies of them.
  void repeat(std::uint64_t times);

  [[nodiscard]] std::uint64_t tilings() const { return matrix_.a; }
  [[nodiscard]] const kernel::Modulus& modulus() const { return modulus_; }
  /// An empty run with the same modulus and target.
  [[nodiscard]] Transfer fresh() const { return {modulus_, target_}; }

 private:
  void append_leaves(std::span<const std::uint64_t> words, std::size_t first, std::size_t end);

  kernel::Modulus modulus_;
  kernel::Target target_;
  Matrix2x2<std::uint64_t> matrix_;
};

/// Appends as many of the first words as the vector kernel can take, and returns how many: none if the modulus is
/// too large for doubles or the target has no vectors.
std::size_t append_in_lanes(Transfer& transfer, std::span<const std::uint64_t> words, kernel::Target target);

}  // namespace semo::mountain
