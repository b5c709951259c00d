#include "core/problems/region/shape.hpp"

#include <algorithm>

#include "core/problems/region/canvas.hpp"
#include "core/problems/region/coded_shapes.hpp"
#include "core/text/comments.hpp"
#include "core/text/decoration.hpp"
#include "core/text/nearest.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

std::vector<std::string> shape_names() {
  std::vector<std::string> names = names_of(shape_kinds());
  names.insert(names.end(), {"mountain", "benzenoid"});
  return names;
}

// A word, and not a picture's row with a typo: at least half of its letters are not cells.
bool looks_like_name(std::string_view word) {
  constexpr std::size_t longest_looked_at = 100;
  const std::u32string letters = to_characters(word.substr(0, longest_looked_at));
  const auto foreign = std::count_if(letters.begin(), letters.end(), [](char32_t letter) {
    return is_letter_or_digit(letter) && !is_digit(letter) && region::sides_of(letter) == 0;
  });
  return foreign >= 2 && 2 * static_cast<std::size_t>(foreign) >= letters.size();
}

std::vector<ShapeWord> size_words(ShapeWords& words) {
  std::vector<ShapeWord> sizes;
  while (sizes.size() <= most_sizes) {
    std::optional<ShapeWord> word = words.next();
    if (!word) break;
    if (word->text != "[" && word->text != "]") sizes.push_back(std::move(*word));
  }
  return sizes;
}

bool is_drawing(std::u32string_view text) {
  return std::all_of(text.begin(), text.end(), [](char32_t character) {
    return sides_of_glyph(character) != 0 || character == '.' || character == '/' || parts_words(character);
  });
}

bool starts_with_shape_name(std::u32string_view text) {
  const std::vector<std::string> names = shape_names();
  return std::find(names.begin(), names.end(), ascii_lower_case(to_utf8(take_word(text)))) != names.end();
}

// Words, and not a row with a slip or a spreadsheet's "Err:502" in one cell.
bool is_title(std::u32string_view text) {
  constexpr std::size_t longest_title = 1000;
  if (text.size() > longest_title || text.find(U"Err:") != text.npos) return false;
  if (starts_with_shape_name(text) && std::any_of(text.begin(), text.end(), is_digit)) return false;
  const bool in_cells = text.find_first_of(U",;\t") != text.npos;
  bool has_name = false;
  for (std::u32string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    if ((in_cells && is_drawing(word)) || starts_with_error_value(word, false)) return false;
    const bool varied = word.find_first_not_of(word[0]) != word.npos;
    has_name = has_name ||
               (varied && looks_like_name(to_utf8(word)) && (word.size() > 3 || word[0] >= 0x80 || word.back() <= '9'));
  }
  return has_name;
}

}  // namespace

void skip_titles(WrittenLines& lines, const Cursor& cursor, std::vector<Message>& notes) {
  WrittenLines rest = lines;
  const std::optional<WrittenLine> first = rest.skip_to_content();
  std::optional<WrittenLine> line = first;
  bool may_be_shape = false;
  for (; line && is_title(line->text); line = rest.skip_to_content()) {
    if (!may_be_shape && starts_with_shape_name(line->text)) {
      may_be_shape = true;
      lines = rest;
    }
    rest.next();
  }
  // A shape's name on a line of its own is a title only above a picture.
  const bool skips_all = line && (is_drawing(line->text) || !may_be_shape);
  if (skips_all) lines = rest;
  const std::optional<WrittenLine> kept = lines.skip_to_content();
  if (!first || !kept || kept->number == first->number) return;
  notes.push_back(note_at(cursor, first->place(0),
                          say("{}번째 줄 앞의 줄은 제목으로 보고 건너뛰었습니다",
                              "what stands before line {} was skipped as a title", kept->number)));
}

std::optional<RegionInput> read_shape(WrittenLines lines, const Cursor& cursor, std::vector<Message>& notes,
                                      InputAllowance& allowance) {
  lines.skip_to_content();
  ShapeWords words(lines, cursor);
  const std::optional<ShapeWord> first = words.next();
  if (first && first->text.find_first_not_of("0123456789") == std::string::npos && !ShapeWords(words).next()) {
    cursor.fail(first->place, Text("수 앞에 도형의 이름을 쓰세요. 예: triangle 4, benzenoid 55",
                                   "a number needs the name of a shape before it, as in triangle 4 or benzenoid 55"));
  }
  if (!first || !looks_like_name(first->text)) return std::nullopt;
  const std::string name = ascii_lower_case(first->text);

  const std::vector<std::string> names = shape_names();
  if (std::find(names.begin(), names.end(), name) == names.end()) {
    lines.next();
    if (lines.skip_to_content()) {
      cursor.fail(first->place, say("도형 이름도, 그림의 한 줄도 아닙니다: {}. 제목이나 머리글이라면 앞에 %를 붙이세요",
                                    "{} is neither a shape nor a row of cells; put % before a title or a header",
                                    in_quotes(first->text)));
    }
    cursor.fail(first->place, say("모르는 도형입니다: {}{}", "there is no shape called {}{}", in_quotes(first->text),
                                  suggestion(name, names)));
  }
  if (name == "mountain") return read_mountain_shape(words, notes, allowance);
  if (name == "benzenoid") return read_benzenoid_shape(words, first->place, cursor);
  return read_sizes(shape_kinds(), name, first->place, size_words(words), cursor);
}

}  // namespace semo::app
