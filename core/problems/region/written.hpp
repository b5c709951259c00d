#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/problems/admission.hpp"
#include "core/text/comments.hpp"

namespace semo::app {

/// A line without its comment and its trailing blanks.
struct WrittenLine {
  std::uint64_t number = 0;
  std::u32string_view text;
  bool commented = false;

  [[nodiscard]] Place place(std::size_t offset) const { return {number, offset + 1}; }
};

/// The lines of a region as someone wrote it. A copy reads on from the same line, independently.
class WrittenLines {
 public:
  /// `text` comes from `read_without_comments`, and must outlive the lines.
  explicit WrittenLines(std::u32string_view text) : rest_(text) {}

  std::optional<WrittenLine> next();
  /// Passes the lines that hold nothing, or only a spreadsheet's separators, and returns the next without passing it.
  std::optional<WrittenLine> skip_to_content();

 private:
  std::u32string_view rest_;
  std::uint64_t number_ = 0;
};

/// All of the text, with only a '%' left of each comment. One that is too long is an `over_limit` Failure.
[[nodiscard]] std::u32string read_without_comments(Cursor& cursor, Comments& comments, InputAllowance& allowance);

/// What may part the words of a line: blanks, and what a spreadsheet adds.
[[nodiscard]] constexpr bool parts_words(char32_t character) {
  return is_blank(character) || character == ',' || character == ';' || character == '"' || character == '\'';
}

/// The next word of `text`, which loses it and all before it. Empty at the end.
std::u32string_view take_word(std::u32string_view& text);

}  // namespace semo::app
