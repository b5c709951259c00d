#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace semo::app {

struct Decoded {
  char32_t character;
  std::size_t length;  ///< 0 where the bytes are not UTF-8
};

[[nodiscard]] Decoded first_character(std::string_view bytes);
void append_utf8(std::string& text, char32_t character);
[[nodiscard]] std::string to_utf8(std::u32string_view characters);
/// Invalid bytes become U+FFFD.
[[nodiscard]] std::u32string to_characters(std::string_view text);
[[nodiscard]] bool is_utf8(std::string_view bytes);

/// NFC, so that a Hangul syllable is one character however it was saved. Requires UTF-8.
[[nodiscard]] std::string composed(std::string_view text);
[[nodiscard]] bool is_letter_or_digit(char32_t character);
[[nodiscard]] bool is_combining(char32_t character);
/// One case for every spelling of a letter: the capital, where there is one.
[[nodiscard]] char32_t without_case(char32_t character);

/// Terminal columns: two for a Hangul syllable.
[[nodiscard]] std::size_t display_width(std::string_view text);
/// `text` and then blanks, up to `width` columns.
[[nodiscard]] std::string padded(std::string_view text, std::size_t width);

/// Safe for a terminal: control characters, direction overrides and invalid bytes are spelt out, as in \x1b.
/// Line feeds and tabs stay.
[[nodiscard]] std::string printable(std::string_view bytes);
/// A user's text inside a message: printable, on one line, cut short, in quotes.
[[nodiscard]] std::string in_quotes(std::string_view bytes);
[[nodiscard]] std::string in_quotes(char32_t character);
/// One word of a command that the user may paste into a shell.
[[nodiscard]] std::string shell_word(std::string_view word);

}  // namespace semo::app
