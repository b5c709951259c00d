#include "core/text/decoration.hpp"

#include <algorithm>
#include <initializer_list>

#include "core/text/unicode.hpp"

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
  } else if (remove_any(rest, {"output", "expectedoutput", "expected", "출력", "기댓값"})) {
    heading = Heading::output;
  }
  remove_any(rest, {"예시", "예제", "예"});
  remove_any(rest, {"복사", "copy"});
  return rest.empty() ? heading : Heading::none;
}

void skip_preamble(Cursor& cursor) {
  if (cursor.peek() == Cursor::end) return;
  std::string_view line = cursor.bytes_ahead(16);
  line = line.substr(0, line.find_first_of("\r\n"));
  const bool fence =
      remove_any(line, {"```"}) && remove_any(line, {"text", "txt", "plaintext", "plain", "csv", "tsv", "json",
                                                     "python", "py", "java", "js", "cpp", "vax"});
  if (fence ? line.empty() : remove_any(line, {"sep="}) && line.size() == 1) cursor.skip_line();
}

bool skip_comment(Cursor& cursor) {
  if (cursor.peek() != '#' && (cursor.peek() != '/' || !cursor.bytes_ahead(2).starts_with("//"))) return false;
  std::string_view ahead = cursor.bytes_ahead(8);
  if (remove_any(ahead, {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"})) {
    cursor.fail(cursor.place(), Text("값 대신 스프레드시트의 오류 표시가 들어 있습니다. 그 칸을 고치세요",
                                     "a spreadsheet's error stands here in place of a value; mend that cell"));
  }
  while (cursor.peek() != '\n' && cursor.peek() != Cursor::end) cursor.advance();
  return true;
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

std::string ascii_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return lower;
}

}  // namespace semo::app
