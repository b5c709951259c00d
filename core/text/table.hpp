#pragma once

// A sheet with named columns: CSV, tab-separated or Markdown, with titles above it and any other columns beside them.

#include <optional>
#include <utility>

#include "core/text/header.hpp"

namespace semo::app::csv {

class Table {
 public:
  /// Passes any titles above a header. Then it passes the header too and returns the table, unless the header only
  /// labels one instance: that is left to the caller's own reader, which can stream it.
  [[nodiscard]] static std::optional<Table> open(Cursor& cursor, const TableForm& form, Spend spend);

  /// The next row that holds anything, as one cell for each column of the form. Nothing after the last.
  /// An error value in one of those cells is a Failure.
  std::optional<Row> next();
  /// The first empty row between the header and the last row that was returned.
  [[nodiscard]] std::optional<Place> empty_row() const { return empty_row_; }
  /// Reads one cell. An empty one is a Failure.
  [[nodiscard]] Cursor read(const Cell& cell) const;

 private:
  Table(Cursor& cursor, Header header, Spend spend)
      : cursor_(cursor), header_(std::move(header)), spend_(std::move(spend)) {}

  [[nodiscard]] bool is_wanted(std::size_t position) const;
  [[nodiscard]] bool holds_no_data(const Row& row) const;
  [[nodiscard]] Cell cell_under(std::size_t position, Row& row, Place start) const;

  Cursor& cursor_;
  Header header_;
  Spend spend_;
  std::optional<Place> empty_row_;
  bool has_rows_ = false;
};

/// For a reader that takes one instance, and is given a second row.
[[noreturn]] void refuse_second_row(const Cursor& cursor, Place place);

}  // namespace semo::app::csv
