#include "src/region/benzenoid.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <utility>

namespace semo::region {
namespace {

// The honeycomb lies in the grid as a brick wall: a ring is three columns of two rows. The walk goes clockwise and
// starts northwards from (0, 0), so atoms point down where row + column is even.
using Atom = std::pair<std::int32_t, std::int32_t>;  // row, column

struct Boundary {
  std::vector<std::pair<Atom, std::uint32_t>> atoms;  // each with the digit that reached it
  std::vector<Atom> walls;                            // the upper ends of its upright edges
  int turns = 0;                                      // sixths of a circle, clockwise
};

std::string cause_text(CodeError::Cause cause) {
  switch (cause) {
    case CodeError::Cause::bad_digit: return "a boundary-edges code is 6, or digits from 1 to 5";
    case CodeError::Cause::open: return "the boundary-edges code does not close";
    case CodeError::Cause::overlap: return "the molecule overlaps itself";
    default: return "the boundary-edges code goes round a hole, not round a molecule";
  }
}

Boundary walk_round(std::string_view code) {
  // North, north-east, south-east, south, south-west, north-west.
  constexpr std::array<Atom, 6> steps{{{-1, 0}, {0, 1}, {0, 1}, {1, 0}, {0, -1}, {0, -1}}};
  Boundary boundary;
  Atom at{0, 0};
  for (std::uint32_t digit = 0; digit < code.size(); ++digit) {
    for (int edge = 0; edge < code[digit] - '0'; ++edge, ++boundary.turns) {
      const Atom step = steps[static_cast<std::size_t>((boundary.turns % 6 + 6) % 6)];
      const Atom next{at.first + step.first, at.second + step.second};
      if (step.second == 0) boundary.walls.push_back(std::min(at, next));
      boundary.atoms.emplace_back(next, digit);
      at = next;
    }
    if (code != "6") boundary.turns -= 2;  // Where two rings meet, the turn is to the left.
  }
  if (at != Atom{0, 0} || boundary.turns % 6 != 0) throw CodeError(CodeError::Cause::open, code.size() - 1);
  return boundary;
}

void require_no_overlap(std::vector<std::pair<Atom, std::uint32_t>> atoms) {
  std::stable_sort(atoms.begin(), atoms.end());
  std::uint32_t earliest = UINT32_MAX;
  for (std::size_t index = 1; index < atoms.size(); ++index) {
    if (atoms[index].first == atoms[index - 1].first) earliest = std::min(earliest, atoms[index].second);
  }
  if (earliest != UINT32_MAX) throw CodeError(CodeError::Cause::overlap, earliest);
}

// Sorted walls pair up, and each pair bounds a run of rings. This gives the atoms along one edge of every run.
std::vector<Cell> atoms_along(const std::vector<Atom>& walls, bool lower_edge) {
  std::vector<Cell> cells;
  for (std::size_t wall = 0; wall < walls.size(); wall += 2) {
    const auto [row, first] = walls[wall];
    const std::int32_t last = walls[wall + 1].second;
    for (std::int32_t column = first; column <= last; ++column) {
      const int across = (column - first) % 2 != 0 ? 0 : lower_edge ? up : down;
      const int bonds = across | (column > first ? left : 0) | (column < last ? right : 0);
      cells.push_back({lower_edge ? row + 1 : row, column, static_cast<std::uint8_t>(bonds)});
    }
  }
  return cells;
}

std::vector<Cell> atoms_within(const std::vector<Atom>& walls) {
  const std::vector<Cell> upper = atoms_along(walls, false);
  const std::vector<Cell> lower = atoms_along(walls, true);
  const auto before = [](const Cell& a, const Cell& b) { return Atom(a.row, a.column) < Atom(b.row, b.column); };
  std::vector<Cell> cells;
  std::set_union(upper.begin(), upper.end(), lower.begin(), lower.end(), std::back_inserter(cells), before);
  auto cell = cells.begin();
  for (const Cell& atom : lower) {
    while (before(*cell, atom)) ++cell;
    cell->bonds |= atom.bonds;
  }
  return cells;
}

}  // namespace

CodeError::CodeError(Cause why, std::size_t index)
    : Error(Kind::invalid_argument, cause_text(why)), cause(why), digit(index) {}

Figure benzenoid(std::string_view code) {
  const std::size_t stray = code.empty() ? 0 : code.find_first_not_of("12345");
  if (stray != std::string_view::npos && code != "6") throw CodeError(CodeError::Cause::bad_digit, stray);
  double edges = 0;
  for (const char digit : code) edges += digit - '0';
  require_few_cells(edges);

  Boundary boundary = walk_round(code);
  require_no_overlap(std::move(boundary.atoms));
  if (boundary.turns < 0) throw CodeError(CodeError::Cause::hole, 0);

  std::vector<Atom>& walls = boundary.walls;
  std::stable_sort(walls.begin(), walls.end());
  double rings = 0;
  for (std::size_t wall = 0; wall < walls.size(); wall += 2)
    rings += (walls[wall + 1].second - walls[wall].second) / 2.0;
  require_few_cells(2 * rings + 1 + edges / 2);  // The number of atoms, by Euler's formula.

  Figure figure = figure_of(atoms_within(walls));
  figure.up_parity = figure.grid.front().column % 2;  // The first atom is the top of an upright edge.
  return figure;
}

}  // namespace semo::region
