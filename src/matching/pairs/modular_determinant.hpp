#pragma once

// The determinant modulo any one number, prime or not.

#include <cstdint>
#include <vector>

#include "src/kernel/meter.hpp"
#include "src/kernel/modulus.hpp"
#include "src/kernel/timings.hpp"
#include "src/matching/pairs/elimination.hpp"

namespace semo::matching::pairs {

/// What the inverse needs of a front's elimination.
struct RowFactors {
  Block<std::uint64_t> block;           ///< the pivots' rows, and below them minus their multipliers
  std::vector<Index> rows;              ///< where each of its rows stood before the swaps
  std::vector<std::uint64_t> inverses;  ///< of the pivots
};

/// If `factors` is not null it is given those of each front, which serve only if the modulus is a prime that does not
/// divide the result.
[[nodiscard]] std::uint64_t modular_determinant(const Dissection& dissection, const kernel::Modulus& modulus,
                                                unsigned threads, kernel::Meter& meter,
                                                std::vector<RowFactors>* factors = nullptr);

/// Of a square block, which it overwrites, times the block's `determinant` so far.
[[nodiscard]] std::uint64_t dense_determinant(Block<std::uint64_t>& block, const kernel::Modulus& modulus);

[[nodiscard]] inline double modular_seconds(const Front& front) {
  return 1e-9 * (timing::front_ns + timing::modular_pivot_ns * front.pivots + timing::front_entry_ns * front.entries() +
                 timing::modular_product_ns * front.products());
}

}  // namespace semo::matching::pairs
