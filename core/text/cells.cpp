#include "core/text/cells.hpp"

#include "core/text/unicode.hpp"

namespace semo::app::csv {
namespace {

void append_charged(Cell& cell, char32_t character, const Spend& spend) {
  constexpr std::size_t step = 1024;
  const std::size_t before = cell.text.size();
  append_utf8(cell.text, character);
  if (before / step != cell.text.size() / step) spend(3 * step);  // The text grows by doubling, and is copied once.
}

// False if the text ends before the closing quote.
bool read_quoted(Cursor& cursor, Cell& cell, const Spend& spend) {
  cell.place = cursor.place();
  while (cursor.peek() != Cursor::end) {
    if (cursor.accept('"') && cursor.peek() != '"') return true;
    append_charged(cell, cursor.advance(), spend);
  }
  return false;
}

Cell read_cell(Cursor& cursor, char32_t separator, const Spend& spend) {
  const Place edge = cursor.place();
  while (cursor.peek() == ' ' || (cursor.peek() == '\t' && separator != '\t')) cursor.advance();
  const Place start = cursor.place();
  Cell cell{"", start, cursor.peek() == '"' ? 0 : static_cast<std::size_t>(start.column - edge.column)};
  if (cursor.accept('"') && !read_quoted(cursor, cell, spend)) {
    cursor.fail(start, Text("따옴표를 닫지 않았습니다", "this quote is never closed"));
  }
  const bool is_list = cell.text.empty() && (cursor.peek() == '[' || cursor.peek() == '{' || cursor.peek() == '`');
  int depth = 0;
  for (char32_t next = cursor.peek(); next != '\n' && next != Cursor::end; next = cursor.peek()) {
    if (next == separator && depth <= 0) break;
    if (is_list && (next == '[' || next == '{')) ++depth;
    if (is_list && (next == ']' || next == '}')) --depth;
    append_charged(cell, cursor.advance(), spend);
  }
  cell.text.erase(cell.text.find_last_not_of(" \t") + 1);
  return cell;
}

}  // namespace

Row read_row(Cursor& cursor, char32_t separator, const Spend& spend) {
  Row row;
  do {
    if (row.size() % 16 == 15) spend(32 * sizeof(Cell));
    row.push_back(read_cell(cursor, separator, spend));
  } while (cursor.accept(separator));
  cursor.accept('\n');
  while (!row.empty() && row.back().text.empty()) row.pop_back();
  return row;
}

}  // namespace semo::app::csv
