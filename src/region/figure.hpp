#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "semo/error.hpp"
#include "src/region/grid.hpp"

namespace semo::region {

/// A region of this many cells can be built, and refused, within a second.
inline constexpr std::size_t most_cells = 4'000'000;

/// A region, and the lattice that it lies on.
struct Figure {
  Grid grid;
  /// Set if the cells are triangles: those where (row + column) % 2 equals it point up. Otherwise they are squares.
  std::optional<int> up_parity;

  bool operator==(const Figure&) const = default;
};

/// The sides across which cells may pair.
inline constexpr std::uint8_t square_sides = up | down | left | right;
inline constexpr std::uint8_t up_triangle_sides = down | left | right;
inline constexpr std::uint8_t down_triangle_sides = up | left | right;

/// The sides of a picture's letter: X, A, V, < or >, in either case. 0 for any other character.
[[nodiscard]] std::uint8_t sides_of(char32_t letter);

/// Takes distinct cells in reading order, anywhere in the plane, whose `bonds` are the sides that each allows.
/// Two neighbours are bonded where both allow it.
[[nodiscard]] Figure figure_of(std::vector<Cell> cells);

/// An Error of kind `over_limit`.
struct TooManyCells : Error {
  explicit TooManyCells(double at_least);
  double cells;
};

/// Throws TooManyCells if `cells` is above `most_cells`.
void require_few_cells(double cells);

}  // namespace semo::region
