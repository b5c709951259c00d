#pragma once

// What people paste along with an instance.

#include <string>
#include <string_view>

#include "core/text/cursor.hpp"

namespace semo::app {

enum class Heading {
  none,
  input,   ///< the instance follows
  output,  ///< the instance is over, and an answer follows
};

/// Knows "Sample Input 1", "예제 출력 1 복사" and their kin, whatever their case, blanks, digits and punctuation.
[[nodiscard]] Heading heading_of(std::string_view line);

[[noreturn]] void refuse_empty_cell(const Cursor& cursor, Place place);
/// "name:line:column: note: cause", for what is legal but may be a slip.
[[nodiscard]] Message note_at(const Cursor& cursor, Place place, const Message& cause);
/// Reads `text`, a part of what `whole` reads, and names places as `whole` does.
[[nodiscard]] Cursor cursor_within(const Cursor& whole, std::string text, Place start);

/// The next letters, digits and underscores, with ASCII in lower case; no more than a label could have.
[[nodiscard]] std::string read_label(Cursor& cursor);
/// What remains of a line that may be a heading; no more than a heading could have.
[[nodiscard]] std::string read_short_line(Cursor& cursor);

/// Passes the answer under an output heading. False at the end of the text; true, with its line number in
/// `cursor.place()`, after the heading of another sample.
bool skip_to_next_sample(Cursor& cursor);
/// The same for a problem that takes one instance: another sample is a Failure.
void skip_answer(Cursor& cursor);

[[nodiscard]] constexpr bool is_quote(char32_t character) {
  return character == '"' || character == '\'' || character == '`';
}
/// What spreadsheets and lists put between values.
[[nodiscard]] constexpr bool is_delimiter(char32_t character) {
  return character == ',' || character == ';' || character == '|';
}
[[nodiscard]] constexpr bool is_bracket(char32_t character) {
  return std::u32string_view(U"([{}])").find(character) != std::u32string_view::npos;
}

}  // namespace semo::app
