#include "core/text/table.hpp"

#include <algorithm>

#include "core/text/comments.hpp"
#include "core/text/decoration.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app::csv {
namespace {

bool is_error_cell(const Cell& cell, bool may_be_comment) {
  return cell.text.starts_with('#') && starts_with_error_value(to_characters(cell.text), may_be_comment);
}

// "Sample Output 1", whose words are cells if spaces part them.
bool is_output_heading(const Row& row) {
  constexpr std::size_t longest_word = 60;
  std::string line;
  for (const Cell& cell : row) line += cell.text.substr(0, longest_word);
  return line.size() < longest_word && !row[0].text.empty() && heading_of(line) == Heading::output;
}

// The |---|:-:| under a Markdown header.
bool is_rule(const Row& row) {
  return std::all_of(row.begin(), row.end(),
                     [](const Cell& cell) { return cell.text.find_first_not_of("-:=+") == std::string::npos; });
}

}  // namespace

std::optional<Table> Table::open(Cursor& cursor, const TableForm& form, Spend spend) {
  std::optional<Header> header = find_header(cursor, form);
  if (!header) return std::nullopt;
  while (cursor.place().line < header->line) cursor.skip_line();
  if (!header->needs_table) return std::nullopt;
  cursor.skip_line();
  return Table(cursor, std::move(*header), std::move(spend));
}

std::optional<Row> Table::next() {
  std::optional<Place> empty;
  while (cursor_.peek() != Cursor::end) {
    if (skip_format_line(cursor_)) {
      cursor_.advance();
      continue;
    }
    const Place start = cursor_.place();
    Row row = read_row(cursor_, header_.separator, spend_);
    if (row.empty()) {
      if (!empty) empty = start;
    } else if ((row.size() == 1 || header_.separator == ' ') && is_output_heading(row)) {
      while (cursor_.peek() != Cursor::end) cursor_.skip_line();
    } else if (!holds_no_data(row)) {
      if (!empty_row_) empty_row_ = empty;
      // Values past the last heading belong to it, if it is one that is wanted.
      if (row.size() > header_.cells.size() && !is_wanted(header_.cells.size() - 1)) {
        cursor_.fail(
            row[header_.cells.size()].place,
            Text("이 줄은 머리글보다 칸이 많습니다. 구분자가 들어 있는 값은 큰따옴표로 감싸세요",
                 "this row has more cells than the header; put double quotes round a value that holds the separator"));
      }
      Row wanted;
      for (const std::optional<std::size_t> position : header_.positions) {
        wanted.push_back(position ? cell_under(*position, row, start) : Cell{"", start});
      }
      has_rows_ = true;
      return wanted;
    }
  }
  if (has_rows_) return std::nullopt;
  cursor_.fail({header_.line + 1, 1}, Text("머리글 아래에 값이 없습니다", "there are no values under the header"));
}

Cursor Table::read(const Cell& cell) const {
  if (cell.text.empty()) refuse_empty_cell(cursor_, cell.place);
  return cursor_within(cursor_, cell.text, cell.place);
}

bool Table::is_wanted(std::size_t position) const {
  return std::find(header_.positions.begin(), header_.positions.end(), position) != header_.positions.end();
}

// A rule, a comment, a sum, or the header again on a new page.
bool Table::holds_no_data(const Row& row) const {
  const std::string& first = row[0].text;
  const auto same_text = [](const Cell& one, const Cell& other) { return one.text == other.text; };
  if (is_rule(row) && (!has_rows_ || row.back().text.size() >= 3)) return true;
  if (first.starts_with("//") ||
      std::equal(row.begin(), row.end(), header_.cells.begin(), header_.cells.end(), same_text))
    return true;
  if (first.starts_with('#')) {
    if (first.size() > 1 && first.find_first_not_of('#') == std::string::npos) return false;
    const bool numbers_the_row = !is_wanted(0) && !first.starts_with("# ") && row.size() > 1;
    return !numbers_the_row && !is_error_cell(row[0], true);
  }
  constexpr std::size_t longest_sum_label = 20;
  return !is_wanted(0) && first.size() <= longest_sum_label &&
         is_among(heading_key(first), "total sum average 합계 총계 소계 평균");
}

// A value may go on into the cells to its right that have no heading. They are joined with commas, in their places.
Cell Table::cell_under(std::size_t position, Row& row, Place start) const {
  if (position >= row.size()) return {"", start};
  std::size_t end = position + 1;
  while (end < row.size() && (end >= header_.cells.size() || header_.cells[end].text.empty())) ++end;
  while (end > position + 1 && row[end - 1].text.empty()) --end;
  for (std::size_t at = position; at < end; ++at) {
    if (is_error_cell(row[at], false)) refuse_error_value(cursor_, row[at].place);
    if (row[at].text.empty() && end > position + 1) refuse_empty_cell(cursor_, row[at].place);
  }
  Cell cell = std::move(row[position]);
  std::uint64_t column = end > position + 1 ? cell.place.column + to_characters(cell.text).size() : 0;
  for (std::size_t at = position + 1; at < end; ++at) {
    const std::uint64_t gap = std::max(row[at].place.column, column + 1) - column;
    cell.text.append(",").append(gap - 1, ' ').append(row[at].text);
    column += gap + to_characters(row[at].text).size();
  }
  return cell;
}

void refuse_second_row(const Cursor& cursor, Place place) {
  cursor.fail(place, Text("표에 입력이 둘 이상 있습니다. 여기서는 한 줄만 주세요",
                          "this row is a second instance, and only one can be taken here; give one row"));
}

}  // namespace semo::app::csv
