#pragma once

// The walks that start on one bridge never meet those that start on the other, so each start is a table of its own:
// cell j counts the ways to spell the scroll up to place j, and place j lies on bridge (start + j) % 2. A stone that
// holds place j's letter adds the old cell j - 1 to cell j.

#include <gmpxx.h>

#include "src/bridge/symbols.hpp"
#include "src/kernel/context.hpp"
#include "src/kernel/modulus.hpp"

namespace semo::bridge {

/// Up to this modulus, the dense method needs only 32 bits a cell.
inline constexpr std::uint64_t largest_narrow_modulus = std::uint64_t{1} << 31;

/// Every stone updates every cell under a mask, a vector at a time. Best for small alphabets.
[[nodiscard]] std::uint64_t count_mod_dense(const ByteSymbols& symbols, const kernel::Modulus& modulus,
                                            const kernel::Context& context);

/// Every stone visits only the places that hold its letter.
[[nodiscard]] std::uint64_t count_mod_sparse(const Symbols& symbols, const kernel::Modulus& modulus,
                                             const kernel::Context& context);
[[nodiscard]] mpz_class count_sparse(const Symbols& symbols, const kernel::Context& context);

/// An upper bound on the bits of the number of ways to choose `letters` of `stones`.
[[nodiscard]] double choice_bits(double stones, double letters);

}  // namespace semo::bridge
