#include <algorithm>

#include "src/bridge/ends.hpp"
#include "src/bridge/methods.hpp"
#include "src/bridge/place_lists.hpp"
#include "src/kernel/timings.hpp"

namespace semo::bridge {
namespace {

// `add(sum, term)` adds one cell to another.
template <class Number, class Add>
mpz_class count_with(const Table& table, const Number& one, const kernel::Context& context, const Add& add) {
  return count_from_both_ends(table, one, context, [&](End& end, Columns<Number>& columns) {
    std::vector<PlaceLists> lists;
    lists.reserve(end.courses.size());
    for (const Course& course : end.courses) lists.emplace_back(course, end.taken());
    // The turns grow or shrink until they have about this many additions.
    constexpr std::size_t visits_in_a_turn = 1 << 14;
    std::size_t wanted = 1;
    while (const std::size_t stones = end.take(wanted)) {
      std::size_t visits = stones;
      for (std::size_t band = 0; band < lists.size(); ++band) {
        Number* const cells = columns[band].data();
        const std::size_t closed = lists[band].closed();
        for (std::size_t stone = 0; stone < stones; ++stone) {
          lists[band].take_stone([&](std::size_t place) {
            add(cells[place + 1], cells[place]);
            ++visits;
          });
        }
        for (std::size_t cell = closed; cell < lists[band].closed(); ++cell) cells[cell] = Number();
      }
      wanted = visits < visits_in_a_turn ? std::min<std::size_t>(2 * wanted, 1024) : (wanted + 1) / 2;
    }
  });
}

// Cells are never negative, and seldom grow by a limb. On short ones mpz_add spends most of its time on such cases.
void add_exactly(mpz_class& sum, const mpz_class& term) {
  __mpz_struct* const to = sum.get_mpz_t();
  const __mpz_struct* const from = term.get_mpz_t();
  const mp_size_t limbs = to->_mp_size;
  if (limbs < from->_mp_size || from->_mp_size == 0) {
    sum += term;
  } else if (mpn_add(to->_mp_d, to->_mp_d, limbs, from->_mp_d, from->_mp_size) != 0) {
    mpz_limbs_modify(to, limbs + 1)[limbs] = 1;
    mpz_limbs_finish(to, limbs + 1);
  }
}

// For each band and end: the lists, and a column.
double lists_bytes(const Table& table, double cell_bytes) {
  const auto places = static_cast<double>(table.symbols.scroll().size());
  return 2 * static_cast<double>(table.bands.size()) *
         (places * (8 + cell_bytes) + 32 * static_cast<double>(table.symbols.alphabet()));
}

}  // namespace

mpz_class count_by_place_lists(const Table& table, const kernel::Context& context) {
  return count_with(table, mpz_class(1), context,
                    [](mpz_class& sum, const mpz_class& term) { add_exactly(sum, term); });
}

std::uint64_t count_by_place_lists(const Table& table, const kernel::Modulus& modulus, const kernel::Context& context) {
  const auto add = [modulus](std::uint64_t& sum, std::uint64_t term) { sum = modulus.add(sum, term); };
  return kernel::residue_of(count_with(table, modulus.one(), context, add), modulus.value());
}

kernel::Cost exact_cost(const Table& table) {
  kernel::Cost cost{0, lists_bytes(table, sizeof(mpz_class))};
  for (const Band& band : table.bands) {
    const BandSize size = size_of(table.symbols, band);
    cost.seconds += static_cast<double>(table.symbols.stones()) * timing::sparse_stone +
                    size.visits * (timing::exact_visit + size.limbs * timing::exact_visit_limb);
    // The two ends' cells for one place multiply to at most the count, so together they are no longer than it is.
    cost.bytes += (size.widest + 4) * (8 * size.limbs + 64);
  }
  return cost;
}

kernel::Cost place_lists_cost(const Table& table, double match_share) {
  kernel::Cost cost{0, lists_bytes(table, sizeof(std::uint64_t))};
  for (const Band& band : table.bands) {
    std::uint64_t area = 0;
    for (std::size_t place = 0; place < band.earliest.size(); ++place)
      area += band.latest[place] - band.earliest[place];
    const double visits = match_share * static_cast<double>(area) + static_cast<double>(band.earliest.size());
    cost.seconds += static_cast<double>(table.symbols.stones()) * timing::sparse_stone + visits * timing::sparse_visit;
  }
  return cost;
}

}  // namespace semo::bridge
