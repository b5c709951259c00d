#include <algorithm>
#include <cmath>
#include <numbers>

#include "src/bridge/methods.hpp"
#include "src/kernel/meter.hpp"
#include "src/kernel/parallel.hpp"

namespace semo::bridge {
namespace {

// For each letter and each parity of place, the cells of its places, last first and then a 0. Place j is cell j + 1.
class CellLists {
 public:
  explicit CellLists(const Symbols& symbols) : starts_(2 * symbols.alphabet + 1) {
    const std::vector<std::uint32_t>& scroll = symbols.scroll;
    for (std::size_t place = 0; place < scroll.size(); ++place) ++starts_[list(scroll[place], place) + 1];
    for (std::size_t at = 1; at < starts_.size(); ++at) starts_[at] += starts_[at - 1] + 1;
    cells_.resize(starts_.back());
    std::vector<std::size_t> next = starts_;
    for (std::size_t place = scroll.size(); place-- > 0;) cells_[next[list(scroll[place], place)]++] = place + 1;
  }

  [[nodiscard]] const std::size_t* of(std::uint32_t symbol, std::size_t parity) const {
    return &cells_[starts_[list(symbol, parity)]];
  }

 private:
  static std::size_t list(std::uint32_t symbol, std::size_t place) { return 2 * std::size_t{symbol} + place % 2; }

  std::vector<std::size_t> starts_;
  std::vector<std::size_t> cells_;
};

class ResidueTable {
 public:
  ResidueTable(std::size_t letters, const kernel::Modulus& modulus) : modulus_(modulus), cells_(letters + 1) {
    cells_[0] = modulus.one();
  }
  void add_previous(std::size_t cell) { cells_[cell] = modulus_.add(cells_[cell], cells_[cell - 1]); }
  [[nodiscard]] std::uint64_t last() const { return cells_.back(); }

 private:
  kernel::Modulus modulus_;
  std::vector<std::uint64_t> cells_;
};

// Each cell has room for its bound from the start, and zeros above its size, so an addition is one call.
class ExactTable {
 public:
  ExactTable(std::size_t letters, std::size_t stones) : cells_(letters + 1) {
    std::size_t limbs = 0;
    for (std::size_t cell = 0; cell <= letters; ++cell) {
      cells_[cell].start = limbs;
      // An addition reads as many limbs of this cell as the next cell has, so it gets the next cell's bound.
      limbs += static_cast<std::size_t>(choice_bits(static_cast<double>(stones), static_cast<double>(cell + 1))) /
                   GMP_NUMB_BITS +
               2;
    }
    limbs_.resize(limbs);
    limbs_[0] = 1;
    cells_[0].size = 1;
  }

  void add_previous(std::size_t cell) {
    Cell& sum = cells_[cell];
    const Cell& previous = cells_[cell - 1];
    if (previous.size == 0) return;
    sum.size = std::max(sum.size, previous.size);
    mp_limb_t* limbs = &limbs_[sum.start];
    if (mpn_add_n(limbs, limbs, &limbs_[previous.start], sum.size) != 0) limbs[sum.size++] = 1;
  }

  [[nodiscard]] mpz_class last() const {
    mpz_t view;
    return mpz_class(mpz_roinit_n(view, &limbs_[cells_.back().start], cells_.back().size));
  }

 private:
  struct Cell {
    std::size_t start = 0;
    mp_size_t size = 0;
  };
  std::vector<Cell> cells_;
  std::vector<mp_limb_t> limbs_;
};

template <class MakeTable>
auto last_cells(const Symbols& symbols, const kernel::Context& context, MakeTable make_table) {
  const CellLists lists(symbols);
  const std::size_t stones_per_report = 1 + (std::size_t{1} << 20) / symbols.scroll.size();
  kernel::Meter meter(context, 2 * static_cast<double>(symbols.stones()));
  std::array<decltype(make_table().last()), 2> results{};
  kernel::parallel_for(2, context.threads(), [&](std::size_t start) {
    auto table = make_table();
    for (std::size_t first = 0; first < symbols.stones(); first += stones_per_report) {
      const std::size_t end = std::min(symbols.stones(), first + stones_per_report);
      for (std::size_t stone = first; stone < end; ++stone) {
        // The two bridges' lists are merged, last first, so that every addition reads an old cell.
        const std::size_t* even = lists.of(symbols.bridges[start][stone], 0);
        const std::size_t* odd = lists.of(symbols.bridges[1 - start][stone], 1);
        while (const std::size_t cell = std::max(*even, *odd)) {
          table.add_previous(cell);
          even += cell % 2;
          odd += 1 - cell % 2;
        }
      }
      meter.advance(static_cast<double>(end - first));
    }
    results[start] = table.last();
  });
  return results;
}

}  // namespace

double choice_bits(double stones, double letters) {
  // C(n, k) is at most (e n / k)^k, and at most 2^n.
  return letters >= stones ? stones : std::min(stones, letters * std::log2(std::numbers::e * stones / letters));
}

std::uint64_t count_mod_sparse(const Symbols& symbols, const kernel::Modulus& modulus, const kernel::Context& context) {
  const auto counts = last_cells(symbols, context, [&] { return ResidueTable(symbols.scroll.size(), modulus); });
  return modulus.add(counts[0], counts[1]);
}

mpz_class count_sparse(const Symbols& symbols, const kernel::Context& context) {
  const auto counts = last_cells(symbols, context, [&] { return ExactTable(symbols.scroll.size(), symbols.stones()); });
  return counts[0] + counts[1];
}

}  // namespace semo::bridge
