#include "core/text/comments.hpp"

#include <algorithm>

#include "core/text/decoration.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

constexpr std::u32string_view cell_ends = U" \t,;|\"'`)]}";

bool is_letter(char32_t character) { return is_letter_or_digit(character) && !is_digit(character); }
bool is_small_letter(char32_t character) { return without_case(character) != character; }

// Values are digits, capitals and single letters, so two other letters in a row show a sentence.
bool is_prose(std::u32string_view text) {
  const auto is_word = [](char32_t one, char32_t next) {
    return is_letter(one) && is_letter(next) && (is_small_letter(next) || next >= 0x80);
  };
  text = text.substr(0, text.find('#'));
  return std::adjacent_find(text.begin(), text.end(), is_word) != text.end();
}

// The error values that end in no ! or ?, and those that programs also write in small letters.
bool is_listed_error(std::u32string_view name) {
  return is_among(to_utf8(name), "NV YOK HIÁNYZIK NEDOSTUPNÝ SAKNAS PUUTTUU FMT ERROR Error Deleted") ||
         is_among(ascii_lower_case(to_utf8(name)),
                  "n/a n/a! div/0! value! ref! name? num! null! spill! calc! error! type! size! getting_data");
}

// In every language the others are capitals that end in ! or ?, or that hold a / or _.
bool has_error_shape(std::u32string_view name) {
  if (std::any_of(name.begin(), name.end(), is_small_letter) || std::none_of(name.begin(), name.end(), is_letter)) {
    return false;
  }
  if (std::u32string_view(U"!?\u061F").find(name.back()) != std::u32string_view::npos) return true;
  const bool short_pair = name.size() <= 5 && name.find('/') != std::u32string_view::npos;
  return short_pair ||
         (name.find('_') != std::u32string_view::npos && std::none_of(name.begin(), name.end(), is_digit));
}

bool is_only_hashes(std::u32string_view text) {
  return text.starts_with(U"##") && text.find_first_not_of(cell_ends, text.find_first_not_of('#')) == text.npos;
}

}  // namespace

bool starts_with_error_value(std::u32string_view text, bool starts_line) {
  if (!text.starts_with('#')) return false;
  std::size_t end = std::min(text.find_first_of(cell_ends), text.size());
  std::u32string name(text.substr(1, end - 1));
  if (!name.empty() && (text.substr(end).starts_with(U" !") || text.substr(end).starts_with(U" ?"))) {
    name += text[end + 1];  // French puts a space before the mark.
    end += 2;
  }
  const std::u32string_view rest = text.substr(end);
  const std::size_t next = rest.find_first_not_of(U" \"'`");
  const bool cell_follows = next != rest.npos && (is_delimiter(rest[next]) || rest[next] == '\t');
  const bool sentence_follows = !cell_follows && is_prose(rest);

  if (name.find_first_not_of('#') == name.npos) {
    if (!starts_line) return !sentence_follows && (!name.empty() || (cell_follows && !is_prose(rest)));
    if (name.empty() || is_only_hashes(text)) return false;
    // "### 1" is a heading, and "#### 1 0" a row.
    const bool row_follows = rest.find(' ', next) != rest.npos && rest.find('#') == rest.npos;
    return cell_follows || (row_follows && !sentence_follows && name.size() >= 2);
  }
  if (name == U"N/A") return true;  // Add-ins write a reason after it.
  if (sentence_follows) return false;
  return is_listed_error(name) || has_error_shape(name) ||
         (!starts_line && cell_follows && is_letter(name[0]) && !is_prose(rest));
}

void refuse_error_value(const Cursor& cursor, Place place) {
  cursor.fail(place,
              Text("값 대신 스프레드시트의 오류 표시가 들어 있습니다. 그 칸을 고치세요. 주석이라면 # 뒤를 띄우세요",
                   "a spreadsheet's error stands here in place of a value; mend that cell, or put a space after "
                   "the # of a comment"));
}

bool skip_format_line(Cursor& cursor) {
  const char32_t first = cursor.peek();
  if (cursor.place().column != 1 || (first != '`' && first != 's' && first != '"')) return false;
  constexpr std::size_t longest = 24;
  std::string_view bytes = cursor.bytes_ahead(longest).substr(0, longest);
  bytes = bytes.substr(0, bytes.find_first_of("\r\n"));
  std::string line = ascii_lower_case(bytes);
  std::erase_if(line, [](char byte) { return byte == ' ' || byte == '"'; });
  // Only a known language, since the first word of an instance may follow a fence directly.
  constexpr std::string_view languages =
      "text txt plaintext plain ascii none raw csv tsv json yaml markdown md console shell sh bash output python py "
      "java javascript js c cpp c++ kotlin go rust swift vax";
  const bool fence = line == "```" || (line.starts_with("```") && is_among(line.substr(3), languages));
  const bool names_separator = line.starts_with("sep=") && line.size() <= 5;
  if (bytes.size() == longest || (!fence && !names_separator)) return false;
  while (cursor.peek() != '\n' && cursor.peek() != Cursor::end) cursor.advance();
  return true;
}

std::optional<std::u32string> Comments::skip() {
  if (cursor_.peek() != '#' && (cursor_.peek() != '/' || !cursor_.bytes_ahead(2).starts_with("//")))
    return std::nullopt;
  constexpr std::size_t longest_kept = 4096;
  const Place place = cursor_.place();
  std::u32string text;
  while (cursor_.peek() != '\n' && cursor_.peek() != Cursor::end) {
    const char32_t character = cursor_.advance();
    if (text.size() < longest_kept) text += character;
  }
  if (starts_with_error_value(text, place.column == 1)) refuse_error_value(cursor_, place);
  if (!is_only_hashes(text)) {
    if (lone_hashes_ && lone_hashes_->line + 1 == place.line && place.column == 1) lone_hashes_.reset();
    if (place.column == 1) last_comment_line_ = place.line;
  } else if (!lone_hashes_ && last_comment_line_ != place.line - 1) {
    lone_hashes_ = place;
  }
  return text;
}

void Comments::refuse_lone_hashes(std::uint64_t from_line) const {
  if (lone_hashes_ && lone_hashes_->line >= from_line) refuse_error_value(cursor_, *lone_hashes_);
}

}  // namespace semo::app
