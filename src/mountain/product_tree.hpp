#pragma once

#include "semo/mountain.hpp"
#include "src/kernel/meter.hpp"
#include "src/mountain/leaf.hpp"

namespace semo::mountain {

/// Multiplies the tops' matrices exactly, by binary splitting, so that the factors of each product are equally long.
class ProductTree {
 public:
  /// Requires at least one top. The whole tree advances `meter` by about `share`.
  ProductTree(const Tops& tops, unsigned threads, kernel::Meter& meter, double share);

  [[nodiscard]] Matrix2x2<mpz_class> matrix() const { return product(0, tops_.size(), Part::whole); }
  /// Entry `a` alone, for which the tree's left edge needs only first columns and its right edge only first rows.
  [[nodiscard]] mpz_class corner() const { return product(0, tops_.size(), Part::corner).a; }

 private:
  enum class Part { whole, first_column, first_row, corner };

  [[nodiscard]] Matrix2x2<mpz_class> product(std::size_t first, std::size_t end, Part part) const;
  [[nodiscard]] Matrix2x2<mpz_class> product_of_leaves(std::size_t first, std::size_t end) const;

  const Tops& tops_;
  unsigned threads_;
  kernel::Meter& meter_;
  double share_per_top_;
};

}  // namespace semo::mountain
