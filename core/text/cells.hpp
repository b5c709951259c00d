#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/text/cursor.hpp"

namespace semo::app::csv {

/// A cell of a table, without its quotes and the blanks round it.
struct Cell {
  std::string text;
  Place place;
  std::size_t indent = 0;  ///< the spaces that stood before it, outside any quotes
};

using Row = std::vector<Cell>;
/// Is told how many more bytes are held, and may throw.
using Spend = std::function<void(std::size_t bytes)>;

/// Reads one row as CSV does, with its line end. A list in brackets is one cell even without quotes. If `separator` is
/// a space, any run of spaces parts two cells. Empty cells at the end are left out.
[[nodiscard]] Row read_row(Cursor& cursor, char32_t separator, const Spend& spend);

}  // namespace semo::app::csv
