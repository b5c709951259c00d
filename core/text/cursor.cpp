#include "core/text/cursor.hpp"

#include <utility>

#include "core/text/unicode.hpp"

namespace semo::app {
namespace {

constexpr bool within(char32_t character, char32_t first, char32_t last) {
  return character >= first && character <= last;
}

bool is_invisible(char32_t character) {
  return character == 0xAD || character == 0x61C || character == 0x180E || character == 0xFEFF ||
         within(character, 0x200B, 0x200F) || within(character, 0x202A, 0x202E) || within(character, 0x2060, 0x2069) ||
         within(character, 0xFE00, 0xFE0F);
}

char32_t normalized(char32_t character) {
  constexpr char32_t full_width_offset = 0xFF01 - '!';
  constexpr char32_t hangul_filler = 0x3164;  // A letter to Unicode, but typed as a blank.
  if (character == 0x85 || character == 0x2028 || character == 0x2029) return '\n';
  if (character == 0xA0 || character == 0x1680 || within(character, 0x2000, 0x200A) || character == 0x202F ||
      character == 0x205F || character == 0x3000 || character == hangul_filler) {
    return ' ';
  }
  if (within(character, 0xFF01, 0xFF5E)) return character - full_width_offset;
  if (character == 0x2018 || character == 0x2019) return '\'';
  if (character == 0x201C || character == 0x201D) return '"';
  return character;
}

}  // namespace

Cursor::Cursor(std::unique_ptr<Source> source, Message name) : decoder_(std::move(source)), name_(std::move(name)) {}

Cursor::Cursor(std::string text) : Cursor(memory_source(std::move(text)), Text("입력", "input")) {}

void Cursor::load() {
  constexpr std::size_t longest_character = 4;
  constexpr char dos_end_of_file = '\x1A';
  while (true) {
    std::string_view bytes = decoder_.ahead(longest_character);
    if (bytes.empty() || (bytes.size() == 1 && bytes[0] == dos_end_of_file)) {
      character_ = end;
      return;
    }
    if ((bytes[0] & 0x80) == 0) {
      // "\r\r\n" is what a CRLF file becomes when it is written once more in text mode.
      length_ = bytes.starts_with("\r\r\n") ? 3 : bytes.starts_with("\r\n") ? 2 : 1;
      character_ = bytes[0] == '\r' || bytes[0] == '\f' || bytes[0] == '\v' ? U'\n' : static_cast<char32_t>(bytes[0]);
      return;
    }
    decoder_.settle_encoding();
    const Decoded first = first_character(decoder_.ahead(longest_character));
    if (first.length == 0) {
      fail(place_, Text("UTF-8, UTF-16, CP949 중 어느 것으로도 읽을 수 없는 바이트입니다. UTF-8 텍스트로 저장하세요",
                        "these bytes are not UTF-8, UTF-16 or CP949 text; save the file as UTF-8 text"));
    }
    if (!is_invisible(first.character)) {
      character_ = normalized(first.character);
      length_ = first.length;
      return;
    }
    decoder_.consume(first.length);
  }
}

char32_t Cursor::advance() {
  const char32_t character = peek();
  if (character == end) return end;
  decoder_.consume(std::exchange(length_, 0));
  place_ = character == '\n' ? Place{place_.line + 1, 1} : Place{place_.line, place_.column + 1};
  return character;
}

bool Cursor::accept(char32_t wanted) {
  if (peek() != wanted) return false;
  advance();
  return true;
}

void Cursor::skip_blanks() {
  while (is_blank(peek())) advance();
}

void Cursor::skip_line() {
  while (peek() != end && !accept('\n')) advance();
}

void Cursor::fail(Place place, const Message& cause) const { throw Failure(Fault::bad_input, name_, place, cause); }

void Cursor::skip_bytes(std::uint64_t count, Place after) {
  if (count <= decoder_.ahead(0).size()) {
    decoder_.consume(count);
  } else {
    decoder_.seek(decoder_.offset() + count);
  }
  length_ = 0;
  place_ = after;
}

}  // namespace semo::app
