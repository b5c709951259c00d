#include "src/matching/pairs/modular_determinant.hpp"

#include <numeric>

#include "src/matching/pairs/residues.hpp"

namespace semo::matching::pairs {
namespace {

// Crout's elimination. The entries below a pivot become minus their multipliers, so that every update is a sum of
// products, reduced once.
class ModularEliminator {
 public:
  ModularEliminator(Block<std::uint64_t>& block, const kernel::Modulus& modulus, unsigned threads, RowFactors* factors)
      : block_(block), modulus_(modulus), threads_(threads), factors_(factors) {
    if (factors == nullptr) return;
    factors->rows.resize(block.rows);
    std::iota(factors->rows.begin(), factors->rows.end(), 0);
  }

  // Tells the meter of each panel, unless it is null.
  void run(std::size_t pivots, kernel::Meter* meter) {
    for (from_ = 0; from_ < pivots && block_.determinant != 0; from_ = to_) {
      reach_ = 0;
      for (to_ = from_; to_ < std::min(pivots, from_ + panel); ++to_) {
        update(to_, block_.rows, to_, to_ + 1);
        const Bezout pivot = choose_pivot();
        if (factors_ != nullptr) factors_->inverses.push_back(pivot.factor);
        block_.determinant = modulus_.multiply(block_.determinant, block_.row(to_)[to_]);
        update(to_, to_ + 1, to_ + 1, reach_);
        std::size_t end = block_.columns;
        while (end > std::max(reach_, to_ + 1) && block_.row(to_)[end - 1] == 0) --end;
        reach_ = end;
        const std::uint64_t scale = modulus_.subtract(0, pivot.factor);
        for (std::size_t row = to_ + 1; row < block_.rows; ++row) {
          std::uint64_t& entry = block_.row(row)[to_];
          entry = modulus_.multiply(pivot.divisor == 1 ? entry : entry / pivot.divisor, scale);
        }
      }
      update_rest();
      if (meter != nullptr) meter->advance(seconds_from(from_, pivots) - seconds_from(to_, pivots));
    }
    block_.done = pivots;
    if (factors_ != nullptr) factors_->block = block_;
  }

 private:
  static constexpr std::size_t panel = 48;
  static constexpr std::size_t strip = 32;

  [[nodiscard]] double seconds_from(std::size_t done, std::size_t pivots) const {
    const auto left = [&](std::size_t all) { return static_cast<Index>(all - done); };
    return modular_seconds({.rows = left(block_.rows), .columns = left(block_.columns), .pivots = left(pivots)});
  }

  // Makes the pivot divide every entry below it, by Euclid's algorithm on whole rows. Modulo a prime that is one swap
  // at most.
  Bezout choose_pivot() {
    std::uint64_t* const top = block_.row(to_);
    Bezout pivot(top[to_], modulus_.value());
    for (std::size_t row = to_ + 1; row < block_.rows && pivot.divisor != 1; ++row) {
      std::uint64_t* const other = block_.row(row);
      if (other[to_] == 0 || other[to_] % pivot.divisor == 0) continue;
      while (other[to_] != 0) {
        const std::uint64_t quotient = top[to_] / other[to_];
        for (std::size_t column = from_; column < block_.columns && quotient != 0; ++column) {
          top[column] = modulus_.subtract(top[column], modulus_.multiply(quotient, other[column]));
        }
        std::swap_ranges(top, top + block_.columns, other);
        if (factors_ != nullptr) std::swap(factors_->rows[to_], factors_->rows[row]);
        block_.determinant = modulus_.subtract(0, block_.determinant);
      }
      pivot = Bezout(top[to_], modulus_.value());
    }
    return pivot;
  }

  void update_rest() {
    const std::size_t strips = (reach_ - to_ + strip - 1) / strip;
    const auto update_strip = [this](std::size_t number) {
      const std::size_t left = to_ + number * strip;
      update(to_, block_.rows, left, std::min(reach_, left + strip));
    };
    constexpr std::size_t products_worth_sharing = 200'000;
    const bool is_large = (block_.rows - to_) * (reach_ - to_) * (to_ - from_) > products_worth_sharing;
    kernel::parallel_for(strips, is_large ? threads_ : 1, update_strip);
  }

  // Applies the pivots from `from_` to before `to_` to a rectangle of entries.
  void update(std::size_t top, std::size_t bottom, std::size_t left, std::size_t right) {
    const std::size_t length = to_ - from_;
    for (std::size_t row = top; row < bottom && length != 0; ++row) {
      std::uint64_t* const entries = block_.row(row);
      for (std::size_t column = left; column < right; ++column) {
        entries[column] = plus_products(modulus_, entries[column], entries + from_, block_.row(from_) + column, length,
                                        block_.columns);
      }
    }
  }

  Block<std::uint64_t>& block_;
  const kernel::Modulus& modulus_;
  unsigned threads_;
  RowFactors* factors_;
  std::size_t from_ = 0;
  std::size_t to_ = 0;
  std::size_t reach_ = 0;  // the panel's rows are zero from this column on
};

struct ModularArithmetic : ResidueArithmetic {
  void eliminate(Block<Entry>& block, Index number) const {
    RowFactors* const own = factors != nullptr ? &(*factors)[number] : nullptr;
    const Front& front = dissection.fronts[number];
    ModularEliminator(block, modulus, threads, own).run(front.pivots, is_long(front) ? &meter : nullptr);
  }
  // A long front reports as it goes, so that only its entries are left.
  [[nodiscard]] static bool is_long(const Front& front) { return front.pivots > 200; }
  [[nodiscard]] static double seconds(const Front& front) {
    return modular_seconds(is_long(front) ? Front{.rows = front.rows_left(), .columns = front.columns_left()} : front);
  }

  std::vector<RowFactors>* factors;
  kernel::Meter& meter;
};

}  // namespace

std::uint64_t modular_determinant(const Dissection& dissection, const kernel::Modulus& modulus, unsigned threads,
                                  kernel::Meter& meter, std::vector<RowFactors>* factors) {
  if (factors != nullptr) factors->assign(dissection.fronts.size(), {});
  const ModularArithmetic arithmetic{{dissection, modulus, threads}, factors, meter};
  return Elimination(dissection, arithmetic, meter).determinant(threads);
}

std::uint64_t dense_determinant(Block<std::uint64_t>& block, const kernel::Modulus& modulus) {
  ModularEliminator(block, modulus, 1, nullptr).run(block.rows, nullptr);
  return block.determinant;
}

}  // namespace semo::matching::pairs
