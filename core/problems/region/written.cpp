#include "core/problems/region/written.hpp"

#include <algorithm>

#include "core/text/failure.hpp"
#include "src/region/building.hpp"

namespace semo::app {
namespace {

// Some people draw walls or cells with '#'. Such a row must not vanish as a comment.
bool looks_drawn(std::u32string_view comment) {
  const auto is_cell = [](char32_t character) { return region::sides_of(character) != 0; };
  const auto is_drawn = [&](char32_t character) {
    return is_cell(character) || character == '#' || character == '.' || (character != ' ' && parts_words(character));
  };
  const bool names_the_format = comment == U"#vax" || comment == U"#Vax" || comment == U"#VAX";
  return !names_the_format && std::all_of(comment.begin(), comment.end(), is_drawn) &&
         std::any_of(comment.begin(), comment.end(), is_cell);
}

}  // namespace

std::optional<WrittenLine> WrittenLines::next() {
  if (rest_.empty()) return std::nullopt;
  std::u32string_view text = rest_.substr(0, rest_.find('\n'));
  rest_.remove_prefix(std::min(rest_.size(), text.size() + 1));
  const bool commented = text.ends_with('%');
  if (commented) text.remove_suffix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  if (commented && std::all_of(text.begin(), text.end(), parts_words)) text = {};
  return WrittenLine{++number_, text, commented};
}

std::optional<WrittenLine> WrittenLines::skip_to_content() {
  for (WrittenLines ahead = *this;; *this = ahead) {
    const std::optional<WrittenLine> line = ahead.next();
    if (!line) return line;
    if (!std::all_of(line->text.begin(), line->text.end(), parts_words)) return line;
  }
}

std::u32string read_without_comments(Cursor& cursor, Comments& comments, InputAllowance& allowance) {
  constexpr std::size_t most_characters = 16'000'000;
  // The text grows by doubling, and a cell is held as a letter, then as a Cell in a vector that doubles too.
  constexpr std::size_t bytes_per_character = 3 * sizeof(char32_t);
  constexpr std::size_t bytes_per_cell = 2 * sizeof(region::Cell);
  std::u32string text;
  bool line_has_content = false;
  while (cursor.peek() != Cursor::end) {
    const Place place = cursor.place();
    if (skip_format_line(cursor) || cursor.peek() == '%') {
      while (cursor.peek() != '\n' && cursor.peek() != Cursor::end) cursor.advance();
      text += '%';
    } else if (cursor.peek() == '#' && !line_has_content) {
      if (looks_drawn(comments.skip().value_or(U""))) {
        cursor.fail(place,
                    Text("그림의 한 줄처럼 보이는데 '#'으로 시작합니다. 빈 칸은 '.'으로, 주석은 '%'로 쓰세요",
                         "this looks like a row of the picture, but '#' starts a comment; write '.' for no cell, or "
                         "'%' for a comment"));
      }
      text += '%';
    } else {
      text += cursor.advance();
      line_has_content = text.back() != '\n' && (line_has_content || !parts_words(text.back()));
    }
    allowance.spend(bytes_per_character +
                    (text.back() >= 0x80 || region::sides_of(text.back()) != 0 ? bytes_per_cell : 0));
    if (text.size() > most_characters) {
      throw Failure(Fault::over_limit,
                    say("{}: 입력이 한도인 {}글자보다 깁니다", "{}: the text is longer than the limit of {} characters",
                        cursor.name(), most_characters));
    }
  }
  return text;
}

std::u32string_view take_word(std::u32string_view& text) {
  while (!text.empty() && parts_words(text.front())) text.remove_prefix(1);
  const auto length = static_cast<std::size_t>(std::find_if(text.begin(), text.end(), parts_words) - text.begin());
  const std::u32string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

}  // namespace semo::app
