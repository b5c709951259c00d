#include "core/problems/region/written.hpp"

#include <algorithm>

#include "core/text/failure.hpp"
#include "src/region/figure.hpp"

namespace semo::app {
namespace {

// Some people draw walls or cells with '#'. Such a row must not vanish as a comment.
bool looks_drawn(std::u32string_view comment) {
  const auto is_cell = [](char32_t character) { return region::sides_of(character) != 0; };
  const auto is_drawn = [&](char32_t character) { return is_cell(character) || character == '#' || character == '.'; };
  const bool names_the_format = comment == U"#vax" || comment == U"#Vax" || comment == U"#VAX";
  return !names_the_format && std::all_of(comment.begin(), comment.end(), is_drawn) &&
         std::any_of(comment.begin(), comment.end(), is_cell);
}

}  // namespace

std::optional<WrittenLine> WrittenLines::next() {
  if (rest_.empty()) return std::nullopt;
  std::u32string_view text = rest_.substr(0, rest_.find('\n'));
  rest_.remove_prefix(std::min(rest_.size(), text.size() + 1));
  if (text.starts_with(U"```")) text = U"%";  // The fence round a picture that was pasted from Markdown.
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
    const bool names_separator = line->text.size() <= 5 && line->text.starts_with(U"sep=");  // As Excel reads it.
    if (!names_separator && !std::all_of(line->text.begin(), line->text.end(), parts_words)) return line;
  }
}

std::u32string read_without_comments(Cursor& cursor) {
  constexpr std::size_t most_characters = 16'000'000;
  std::u32string text;
  std::u32string comment;
  bool line_has_content = false;
  for (std::size_t count = 0;; ++count) {
    const Place place = cursor.place();
    const char32_t character = cursor.advance();
    if (character == '\n' || character == Cursor::end) {
      if (comment.starts_with('#') && looks_drawn(comment)) {
        cursor.fail({place.line, place.column - comment.size()},
                    Text("그림의 한 줄처럼 보이는데 '#'으로 시작합니다. 빈 칸은 '.'으로, 주석은 '%'로 쓰세요",
                         "this looks like a row of the picture, but '#' starts a comment; write '.' for no cell, or "
                         "'%' for a comment"));
      }
      if (!comment.empty()) text += '%';
      if (character == Cursor::end) return text;
      text += '\n';
      comment.clear();
      line_has_content = false;
    } else if (!comment.empty() || character == '%' || (character == '#' && !line_has_content)) {
      comment += character;
    } else {
      text += character;
      line_has_content = line_has_content || !parts_words(character);
    }
    if (count == most_characters) {
      throw Failure(Fault::over_limit,
                    say("{}: 입력이 한도인 {}글자보다 깁니다", "{}: the text is longer than the limit of {} characters",
                        cursor.name(), most_characters));
    }
  }
}

std::u32string_view take_word(std::u32string_view& text) {
  while (!text.empty() && parts_words(text.front())) text.remove_prefix(1);
  const auto length = static_cast<std::size_t>(std::find_if(text.begin(), text.end(), parts_words) - text.begin());
  const std::u32string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

}  // namespace semo::app
