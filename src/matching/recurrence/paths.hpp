#pragma once

// Pairs alone on a strip of two colours whose rungs do not cross, in time polynomial in its width.
//
// Say that a track carries a path where its vertex is covered and even, or free and odd. Going on to the next vertex
// changes both, so the path stays. A pair on a rung moves a path from its odd end to its even one. Paths never meet, so
// by Lindström, Gessel and Viennot the count is a determinant: of the ways for one path to go from each start to each
// end.

#include "src/kernel/checkpoint.hpp"
#include "src/kernel/meter.hpp"
#include "src/kernel/modulus.hpp"
#include "src/matching/recurrence/strip.hpp"
#include "src/matching/recurrence/terms.hpp"

namespace semo::matching::recurrence {

using ResidueVisitor = std::function<void(std::uint64_t residue)>;

/// Rectangles, parallelograms and the cylinders that are even around.
[[nodiscard]] bool has_paths(const Strip& strip);

/// Requires `has_paths`. The meter advances by the seconds of `paths_cost`. It is saved within `outer`, which must name
/// the strip.
void count_paths(const Strip& strip, TermRange range, const kernel::Modulus& modulus, kernel::Meter& meter,
                 const ResidueVisitor& visit, kernel::Checkpoint* outer = nullptr);
[[nodiscard]] kernel::Cost paths_cost(const Strip& strip, TermRange range);

}  // namespace semo::matching::recurrence
