#include "src/matching/sweep/layout.hpp"

#include <algorithm>

#include "src/kernel/hash.hpp"
#include "src/kernel/timings.hpp"
#include "src/matching/sweep/trace.hpp"

namespace semo::matching::sweep {
namespace {

double matrix_entries(const std::array<unsigned, 3>& cuts) {
  return states(cuts[0] + cuts[1]) + states(cuts[1] + cuts[2]) + states(cuts[2] + cuts[0]);
}

}  // namespace

unsigned Layout::width() const {
  unsigned width = 0;
  for (const Sweep& piece : pieces) width = std::max(width, piece.width);
  return width;
}

std::uint64_t Layout::hash() const {
  std::uint64_t all = 0;
  for (const Sweep& piece : pieces) all = kernel::mixed(all, piece.hash());
  for (const NumberedEdge& edge : fixed) all = kernel::mixed(kernel::mixed(all, edge.from), edge.to);
  return all;
}

kernel::Cost Layout::cost(Numbers numbers) const {
  double seconds = 0;
  for (const Sweep& piece : pieces) seconds += sweep_seconds(piece, numbers);
  const double word = numbers.wide ? 8 : 4;
  double bytes = word * states(width());
  if (has_branches()) bytes += word * pieces[0].set_aside;
  if (is_ring()) {
    seconds += product_seconds(cuts, numbers, is_cube());
    // Each level of Strassen's method holds sums a quarter the size of the last.
    bytes += word * matrix_entries(cuts) * (RingShape(cuts).levels > 0 ? 4.0 / 3 : 1);
  }
  return {seconds * states(fixed.size()), bytes};
}

double sweep_seconds(const Sweep& sweep, Numbers numbers) {
  double addition = numbers.wide       ? timing::wide_addition
                    : numbers.weighted ? timing::weighted_addition
                                       : timing::narrow_addition;
  if (sweep.width > 17) addition += timing::block_copy;
  if (sweep.width > 21) addition += numbers.wide ? timing::wide_cache_miss : timing::narrow_cache_miss;
  return timing::sweep_step * static_cast<double>(sweep.steps.size()) + addition * sweep.additions;
}

double product_seconds(const std::array<unsigned, 3>& cuts, Numbers numbers, bool is_cube) {
  const RingShape shape(cuts);
  double product = numbers.wide || !shape.suits_vectors()
                       ? timing::scalar_product
                       : timing::vector_product + timing::vector_reduction / numbers.products_in_word;
  for (unsigned level = 0; level < std::min(shape.levels, widest_frontier); ++level)
    product *= timing::strassen_level_factor;
  if (is_cube) product *= cube_share(shape.levels);
  return product * states(cuts[0] + cuts[1] + cuts[2]) + timing::gather_entry * matrix_entries(cuts);
}

}  // namespace semo::matching::sweep
