#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <span>
#include <vector>

namespace semo::kernel {

/// Rebuilds numbers from their residues by the Chinese remainder theorem, and checks them by one residue more.
class Crt {
 public:
  /// Two or more distinct primes below 2^63. The last is the check, and adds nothing to the range.
  explicit Crt(std::vector<std::uint64_t> primes);

  /// The product of all primes but the last.
  [[nodiscard]] const mpz_class& range() const { return products_.back().front(); }

  /// The number from 0 to range() - 1 that has these residues, one for each prime. Time nearly linear in the primes.
  /// Throws Error of kind `internal` if they are not such residues, or if the check prime disagrees.
  [[nodiscard]] mpz_class rebuild(std::span<const std::uint64_t> residues) const;

 private:
  std::vector<std::uint64_t> primes_;
  std::vector<std::vector<mpz_class>> products_;  ///< a product tree, leaves first
  std::vector<std::uint64_t> weights_;            ///< for each prime, the inverse of the product of the others
};

}  // namespace semo::kernel
