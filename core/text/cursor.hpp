#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "core/text/decoder.hpp"
#include "core/text/failure.hpp"

namespace semo::app {

/// Reads text a character at a time and knows where it is. What differs only in how it was typed or saved is evened
/// out: every line ending is '\n', every Unicode blank ' ', full-width forms are ASCII, curly quotes are straight, and
/// invisible characters are passed over. Tabs stay.
class Cursor {
 public:
  static constexpr char32_t end = 0x110000;

  /// `name` stands in messages: a file's name, or "arguments".
  Cursor(std::unique_ptr<Source> source, Message name);
  /// For text that is already in memory.
  explicit Cursor(std::string text);

  [[nodiscard]] char32_t peek() {
    if (length_ == 0) load();
    return character_;
  }
  /// Returns the character that it passes.
  char32_t advance();
  /// Passes the next character if it is `wanted`.
  bool accept(char32_t wanted);
  /// Passes spaces and tabs.
  void skip_blanks();
  /// Passes the rest of the line, and its ending.
  void skip_line();

  /// Of the next character.
  [[nodiscard]] Place place() const { return place_; }
  /// Throws a `bad_input` Failure at that place.
  [[noreturn]] void fail(Place place, const Message& cause) const;
  [[nodiscard]] const Message& name() const { return name_; }

  /// For reading long runs of ASCII quickly: the coming bytes as they are, at least `wanted` unless the text ends.
  [[nodiscard]] std::string_view bytes_ahead(std::size_t wanted) { return decoder_.ahead(wanted); }
  /// Passes bytes that the caller has dealt with, and takes its word for where they end.
  void skip_bytes(std::uint64_t count, Place after);
  [[nodiscard]] const Decoder& decoder() const { return decoder_; }

 private:
  void load();

  Decoder decoder_;
  Message name_;
  Place place_;
  char32_t character_ = end;
  std::size_t length_ = 0;  // Bytes of character_; 0 until it is loaded.
};

[[nodiscard]] constexpr bool is_blank(char32_t character) { return character == ' ' || character == '\t'; }
[[nodiscard]] constexpr bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }

}  // namespace semo::app
