#pragma once

// Finds the header of a table among the first lines of a text.

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/text/cells.hpp"

namespace semo::app::csv {

struct Column {
  std::string_view names;  ///< in small letters, without blanks or punctuation, parted by spaces, the best first
  bool required = true;
};

/// What a reader wants of a table.
struct TableForm {
  std::span<const Column> columns;
  /// Whether a word may be a value. A line of only such words is data, and is never passed as a title.
  bool (*is_value)(std::string_view word);
};

struct Header {
  std::uint64_t line = 1;
  char32_t separator = ',';
  Row cells;
  std::vector<std::optional<std::size_t>> positions;  ///< of each column of the form, in `cells`
  /// False if only titles stand in the way: the names are labels of one instance, which needs no table to be read.
  bool needs_table = false;
};

/// Looks at the first few kilobytes, and passes nothing.
[[nodiscard]] std::optional<Header> find_header(Cursor& cursor, const TableForm& form);

/// A heading as it is compared: "Devil's (upper)" is "devils". Empty if the text is more than words.
[[nodiscard]] std::string heading_key(std::string_view text);

}  // namespace semo::app::csv
