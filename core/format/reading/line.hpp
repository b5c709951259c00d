#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/cursor.hpp"

namespace semo::app::format {

/// One line of a format, and how far it has been read. Its methods pass blanks first, unless they say otherwise.
class Line {
 public:
  /// `file` must outlive it.
  Line(const Cursor& file, std::uint64_t number, std::u32string text);

  [[nodiscard]] std::size_t indent() const { return indent_; }
  /// Without its indent and its comment.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] Place place();

  /// Cursor::end at the end of the line, and at a comment.
  [[nodiscard]] char32_t peek();
  [[nodiscard]] bool at_end() { return peek() == Cursor::end; }
  bool accept(std::initializer_list<std::u32string_view> spellings);
  bool accept(char32_t wanted);
  /// Passes `word` if it is the whole of the next name.
  bool accept_word(std::string_view word);
  /// Letters, digits and underscores that begin with no digit.
  [[nodiscard]] std::optional<std::string> name();
  /// Fails unless `wanted` is next.
  void expect(char32_t wanted);
  void expect_end();

  /// These do not pass blanks.
  [[nodiscard]] char32_t ahead(std::size_t distance = 0) const;
  char32_t advance();
  [[nodiscard]] std::size_t position() const { return at_; }
  void return_to(std::size_t position) { at_ = position; }
  [[nodiscard]] std::string text_since(std::size_t position) const;

  [[noreturn]] void fail(Place place, const Message& cause) const { file_->fail(place, cause); }
  [[noreturn]] void fail(const Message& cause) { fail(place(), cause); }
  /// "expected ..., but found ..."
  [[noreturn]] void fail_expecting(const Message& wanted);

 private:
  const Cursor* file_;
  std::uint64_t number_;
  std::u32string text_;
  std::size_t indent_ = 0;
  std::size_t at_ = 0;
};

/// All but the blank lines and the comments.
[[nodiscard]] std::vector<Line> read_lines(Cursor& file);

}  // namespace semo::app::format
