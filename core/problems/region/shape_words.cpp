#include "core/problems/region/shape_words.hpp"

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
  while (offset_ == line_.text.size() || is_word_gap(line_.text, offset_)) {
    if (offset_ < line_.text.size()) {
      ++offset_;
      continue;
    }
    const std::optional<WrittenLine> line = lines_.next();
    if (!line) return std::nullopt;
    line_ = *line;
    offset_ = 0;
  }
  const std::u32string_view text = line_.text;
  ShapeWord word{"", line_.place(offset_), offset_ > 0 && text[offset_ - 1] == ','};
  const auto is_bracket = [&] { return opens_list(text[offset_]) || closes_list(text[offset_]); };
  if (is_bracket()) {
    word.text = opens_list(text[offset_++]) ? "[" : "]";
    return word;
  }
  while (offset_ < text.size() && !is_word_gap(text, offset_) && !is_bracket()) append_utf8(word.text, text[offset_++]);
  return word;
}

}  // namespace semo::app
