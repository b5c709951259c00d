#include "core/problems/region/shape_words.hpp"

#include "core/text/decoration.hpp"
#include "core/text/unicode.hpp"

namespace semo::app {
namespace {

bool opens_list(char32_t character) { return character == '[' || character == '(' || character == '{'; }
bool closes_list(char32_t character) { return character == ']' || character == ')' || character == '}'; }

// The x of "rectangle 2x3" parts words too, but not that of "0x10".
bool is_word_gap(std::u32string_view text, std::size_t at) {
  if (text[at] != 'x' && text[at] != 'X') return text[at] == U'×' || parts_words(text[at]);
  std::u32string_view before = text.substr(0, at);
  if (before.ends_with(U" 0")) return false;
  if (before.ends_with(' ')) before.remove_suffix(1);
  return !before.empty() && is_digit(before.back());
}

}  // namespace

std::optional<ShapeWord> ShapeWords::next() {
  bool follows_word = offset_ > 0;
  std::size_t delimiters = 0;
  Place second_delimiter;
  while (offset_ == line_.text.size() || is_word_gap(line_.text, offset_)) {
    if (offset_ < line_.text.size()) {
      if (follows_word && is_delimiter(line_.text[offset_]) && ++delimiters == 2)
        second_delimiter = line_.place(offset_);
      ++offset_;
      continue;
    }
    const std::optional<WrittenLine> line = lines_.next();
    if (!line) return std::nullopt;
    line_ = *line;
    offset_ = delimiters = 0;
    follows_word = false;
  }
  if (delimiters > 1) refuse_empty_cell(*cursor_, second_delimiter);
  const std::u32string_view text = line_.text;
  ShapeWord word{"", line_.place(offset_), offset_ > 0 && text[offset_ - 1] == ','};
  const auto is_bracket = [&] { return opens_list(text[offset_]) || closes_list(text[offset_]); };
  if (is_bracket()) {
    word.text.push_back(opens_list(text[offset_++]) ? '[' : ']');
    return word;
  }
  while (offset_ < text.size() && !is_word_gap(text, offset_) && !is_bracket()) append_utf8(word.text, text[offset_++]);
  return word;
}

Cursor ShapeWords::rest() {
  const std::optional<ShapeWord> first = next();
  if (!first) return cursor_within(*cursor_, "", line_.place(offset_));
  std::string text = to_utf8(line_.text.substr(first->place.column - 1));
  while (const std::optional<WrittenLine> line = lines_.next()) {
    text.append("\n").append(to_utf8(line->text)).append(line->commented ? " //" : "");
  }
  return cursor_within(*cursor_, std::move(text), first->place);
}

}  // namespace semo::app
