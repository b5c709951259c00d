#include "core/text/decoration.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

constexpr std::size_t longest_heading = 120;

bool remove_any(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (!text.starts_with(prefix)) continue;
    text.remove_prefix(prefix.size());
    return true;
  }
  return false;
}

}  // namespace

Heading heading_of(std::string_view line) {
  if (line.size() > longest_heading) return Heading::none;
  std::string letters;
  for (const char32_t character : to_characters(composed(ascii_lower_case(line)))) {
    if (is_letter_or_digit(character) && !is_digit(character)) append_utf8(letters, character);
  }
  std::string_view rest = letters;
  const bool sample = remove_any(rest, {"sample", "example", "testcase", "test", "예제", "예시", "테스트", "입출력예"});
  Heading heading = sample ? Heading::input : Heading::none;
  if (remove_any(rest, {"input", "입력값", "입력"})) {
    heading = Heading::input;
  } else if (remove_any(rest, {"output", "expectedoutput", "expected", "출력", "기댓값", "설명"})) {
    heading = Heading::output;
  }
  remove_any(rest, {"예시", "예제", "예"});
  remove_any(rest, {"복사", "copy"});
  return rest.empty() ? heading : Heading::none;
}

void refuse_empty_cell(const Cursor& cursor, Place place) {
  cursor.fail(place, Text("값이 빠진 칸이 있습니다. 값을 채우거나 빈 칸을 지우세요",
                          "a value is missing here; fill it in, or remove the empty cell or row"));
}

Message note_at(const Cursor& cursor, Place place, const Message& cause) {
  return say("{}:{}:{}: 주의: {}", "{}:{}:{}: note: {}", cursor.name(), place.line, place.column, cause);
}

Cursor cursor_within(const Cursor& whole, std::string text, Place start) {
  Cursor part(memory_source(std::move(text)), whole.name());
  part.skip_bytes(0, start);
  return part;
}

std::string read_label(Cursor& cursor) {
  std::string label;
  while (label.size() < longest_heading && (is_letter_or_digit(cursor.peek()) || cursor.peek() == '_')) {
    append_utf8(label, cursor.advance());
  }
  return composed(ascii_lower_case(label));
}

std::string read_short_line(Cursor& cursor) {
  std::string line;
  while (line.size() <= longest_heading && cursor.peek() != '\n' && cursor.peek() != Cursor::end) {
    append_utf8(line, cursor.advance());
  }
  return line;
}

bool skip_to_next_sample(Cursor& cursor) {
  for (; cursor.peek() != Cursor::end; cursor.skip_line()) {
    if (heading_of(read_short_line(cursor)) == Heading::input) return true;
  }
  return false;
}

void skip_answer(Cursor& cursor) {
  if (!skip_to_next_sample(cursor)) return;
  cursor.fail({cursor.place().line, 1},
              Text("예제가 둘 이상입니다. 한 번에 하나만 주세요", "here is a second sample; give one at a time"));
}

}  // namespace semo::app
