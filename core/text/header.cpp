#include "core/text/header.hpp"

#include <algorithm>

#include "core/text/decoration.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app::csv {
namespace {

constexpr std::string_view answer_names = "result return answer output expected 결과 정답 답 출력 반환값 기댓값";

// The first whole lines. The same for a file and a pipe.
std::vector<std::string> first_lines(Cursor& cursor) {
  constexpr std::size_t most_bytes = 4096;
  constexpr std::size_t most_lines = 40;
  std::string_view bytes = cursor.bytes_ahead(most_bytes).substr(0, most_bytes);
  if (bytes.size() == most_bytes) bytes = bytes.substr(0, bytes.find_last_of("\r\n") + 1);
  Cursor head = cursor_within(cursor, std::string(bytes), cursor.place());
  std::vector<std::string> lines;
  for (; lines.size() < most_lines && head.peek() != Cursor::end; head.advance()) {
    std::string& line = lines.emplace_back();
    while (head.peek() != '\n' && head.peek() != Cursor::end) append_utf8(line, head.advance());
  }
  return lines;
}

Row cells_of(const std::string& line, char32_t separator, Place start = {}) {
  Cursor cursor(line);
  cursor.skip_bytes(0, start);
  try {
    return read_row(cursor, separator, [](std::size_t /*bytes*/) {});
  } catch (const Failure&) {
    return {};  // A title may hold any quotes.
  }
}

std::size_t filled_cells(const Row& row) {
  return static_cast<std::size_t>(
      std::count_if(row.begin(), row.end(), [](const Cell& cell) { return !cell.text.empty(); }));
}

bool is_column_name(std::string_view key, const TableForm& form) {
  return std::any_of(form.columns.begin(), form.columns.end(),
                     [&](const Column& column) { return is_among(key, column.names); });
}

// Holds a value, and otherwise only the names of columns. A date or a time is no value.
bool is_data(const std::string& text, const TableForm& form) {
  std::u32string letters = to_characters(text);
  std::replace_if(
      letters.begin(), letters.end(),
      [](char32_t character) { return !is_letter_or_digit(character) && character != '-' && character != '/'; }, U' ');
  bool has_value = false;
  for (const std::string& word : parts_of(to_utf8(letters))) {
    if (word.empty() || is_column_name(ascii_lower_case(word), form)) continue;
    if (!form.is_value(word)) return false;
    has_value = true;
  }
  return has_value;
}

// The row as a header, if it names every required column and holds no data.
std::optional<Header> as_header(Row cells, char32_t separator, const TableForm& form) {
  std::vector<std::string> keys;
  for (const Cell& cell : cells) {
    const std::string& key = keys.emplace_back(heading_key(cell.text));
    if (is_column_name(key, form)) continue;
    if (is_data(cell.text, form) || (separator == ' ' && !is_among(key, answer_names))) return std::nullopt;
  }
  Header header{.line = 1, .separator = separator, .cells = std::move(cells), .positions = {}};
  std::size_t named = 0;
  std::size_t previous = 0;
  for (const Column& column : form.columns) {
    std::optional<std::size_t>& position = header.positions.emplace_back();
    for (const std::string& name : parts_of(column.names)) {
      const auto found = std::find(keys.begin(), keys.end(), name);
      if (found != keys.end() && !position) position = static_cast<std::size_t>(found - keys.begin());
    }
    if (!position && column.required) return std::nullopt;
    if (!position) continue;
    if (std::count(keys.begin(), keys.end(), keys[*position]) > 1) return std::nullopt;
    const bool bare = composed(ascii_lower_case(header.cells[*position].text)) == keys[*position];
    header.needs_table = header.needs_table || !bare || *position < previous;
    previous = *position;
    ++named;
  }
  header.needs_table = header.needs_table || separator == '|' || filled_cells(header.cells) > named;
  return header;
}

std::optional<Header> header_in(const std::string& line, std::uint64_t number, const TableForm& form) {
  for (const char separator : {'|', '\t', ';', ',', ' '}) {
    if (separator != ' ' && line.find(separator) == std::string::npos) continue;
    Row cells = cells_of(line, static_cast<char32_t>(separator), {number, 1});
    if (std::optional<Header> header = as_header(std::move(cells), static_cast<char32_t>(separator), form)) {
      if (header->cells.size() == 1 && separator == ' ') header->separator = ',';
      return header;
    }
  }
  return as_header(cells_of(line, ',', {number, 1}), ',', form);
}

// A row that begins with a column's name and goes on with its values, as in a sheet laid out sideways.
bool is_labelled_row(const std::string& line, const TableForm& form) {
  const std::size_t end = line.find_first_of(",;\t");
  return end != std::string::npos && is_column_name(heading_key(line.substr(0, end)), form);
}

}  // namespace

std::string heading_key(std::string_view text) {
  std::u32string letters = to_characters(composed(ascii_lower_case(text)));
  const auto is_word_letter = [](char32_t character) { return is_letter_or_digit(character) && !is_digit(character); };
  if (const std::size_t open = letters.find('('); open != letters.npos && letters.ends_with(')')) {
    const std::u32string unit = letters.substr(open);
    if (std::any_of(unit.begin(), unit.end(), is_word_letter) || unit.find('/') != unit.npos) letters.resize(open);
  }
  std::erase_if(letters, [](char32_t character) {
    return std::u32string_view(U" _-*'`\"").find(character) != std::u32string_view::npos;
  });
  return std::all_of(letters.begin(), letters.end(), is_word_letter) ? to_utf8(letters) : "";
}

std::optional<Header> find_header(Cursor& cursor, const TableForm& form) {
  const std::vector<std::string> lines = first_lines(cursor);
  const std::uint64_t first = cursor.place().line;
  std::optional<Header> header;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string& line = lines[at];
    if (line.starts_with("//") || (line.starts_with('#') && line.find_first_of(",;\t") != 1)) continue;
    Header labels{.line = first + at, .separator = ',', .cells = {}, .positions = {}};
    if (is_data(line, form)) {
      if (!header && is_labelled_row(line, form)) return labels;
      break;
    }
    if (std::optional<Header> found = header_in(line, first + at, form)) {
      header = std::move(found);
      header->line = first + at;
      // One name alone may be a title, so the search goes on.
      if (std::count(header->positions.begin(), header->positions.end(), std::nullopt) + 1 <
          std::ssize(header->positions))
        break;
    } else if (!header && at + 1 < lines.size() && is_labelled_row(line, form) &&
               is_labelled_row(lines[at + 1], form)) {
      return labels;
    } else if (header) {
      const Row cells = cells_of(line, header->separator);
      if (std::any_of(cells.begin(), cells.end(), [&](const Cell& cell) { return is_data(cell.text, form); })) break;
    }
  }
  if (!header || header->needs_table || filled_cells(header->cells) < 2) return header;

  // Rows of the header's width are a table's, if there are two or one has an empty cell. Otherwise the values are
  // written freely.
  std::size_t rows = 0;
  for (std::size_t at = header->line - first + 1; at < lines.size(); ++at) {
    const Row cells = cells_of(lines[at], header->separator);
    if (cells.size() > header->cells.size()) return header;
    if (cells.size() == header->cells.size()) rows += filled_cells(cells) < filled_cells(header->cells) ? 2U : 1U;
  }
  header->needs_table = rows >= 2;
  return header;
}

}  // namespace semo::app::csv
