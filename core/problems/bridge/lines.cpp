#include "core/problems/bridge/lines.hpp"

#include <algorithm>
#include <utility>

#include "core/text/decoration.hpp"
#include "core/text/unicode.hpp"

namespace semo::app::bridge {
namespace {

constexpr std::size_t words_kept = 8;

std::optional<std::size_t> role_named(std::string_view word) {
  constexpr std::size_t longest_label = 12;
  if (word.size() > longest_label) return std::nullopt;
  const std::string label = ascii_lower_case(word);
  if (label == "scroll" || label == "두루마리") return 0;
  if (label == "devil" || label == "악마") return 1;
  if (label == "angel" || label == "천사") return 2;
  return std::nullopt;
}

bool is_table_header(const Line& line) {
  return line.words.size() == 3 && role_named(line.word(0)) == 0U && role_named(line.word(1)) == 1U &&
         role_named(line.word(2)) == 2U;
}

// Written without branches, so that the compiler checks a vector of bytes at a time.
bool is_ascii_stone(char byte) {
  return (static_cast<unsigned char>((byte | 0x20) - 'a') < 26) != (static_cast<unsigned char>(byte - '0') < 10);
}

std::size_t ascii_stones_at(std::string_view bytes) {
  constexpr std::size_t block = 64;
  std::size_t length = 0;
  for (; length + block <= bytes.size(); length += block) {
    unsigned char stones = 0;
    for (std::size_t at = 0; at < block; ++at)
      stones = static_cast<unsigned char>(stones + (is_ascii_stone(bytes[length + at]) ? 1 : 0));
    if (stones != block) break;
  }
  while (length < bytes.size() && is_ascii_stone(bytes[length])) ++length;
  return length;
}

class LineReader {
 public:
  LineReader(Cursor& cursor, InputAllowance& allowance) : cursor_(cursor), allowance_(allowance) {}

  // Nothing once the instance is over. The line may be empty.
  std::optional<Line> next() {
    if (cursor_.peek() == Cursor::end) return std::nullopt;
    line_ = {};
    while (cursor_.peek() != Cursor::end && !cursor_.accept('\n')) {
      const Place place = cursor_.place();
      const char32_t character = cursor_.peek();
      if (is_letter_or_digit(character)) {
        read_word();
      } else if (is_blank(character) || is_delimiter(character) || is_quote(character) || is_bracket(character)) {
        cursor_.advance();
      } else if ((character == ':' || character == '=') && take_label()) {
        cursor_.advance();
        if (answer_follows_) return std::nullopt;
      } else if (!skip_comment(cursor_)) {
        cursor_.fail(place, say("{}: 돌에는 글자나 숫자만 쓸 수 있습니다",
                                "{} cannot be a stone; only letters and digits can", in_quotes(character)));
      }
    }
    // A single word, or spaced letters, may well spell "input".
    if (line_.words.size() > 1 && !line_.spaced_letters && !take_heading() && is_table_header(line_)) line_ = {};
    return answer_follows_ ? std::nullopt : std::optional(std::move(line_));
  }

 private:
  bool take_heading() {
    const Heading heading = heading_of(line_.letters);
    if (heading == Heading::none) return false;
    answer_follows_ = heading == Heading::output;
    line_ = {};
    return true;
  }

  bool take_label() {
    if (line_.words.empty() || line_.words.size() == words_kept) return false;
    role_ = role_named(line_.word(line_.words.size() - 1));
    if (!role_) return take_heading();
    line_.letters.resize(line_.words.back().offset);
    line_.words.pop_back();
    if (line_.words.empty()) line_ = {};
    return true;
  }

  void read_word() {
    const Place start = cursor_.place();
    std::string& letters = line_.letters;
    const std::size_t offset = letters.size();
    if (line_.words.size() < words_kept) line_.words.push_back({start, offset, std::exchange(role_, std::nullopt)});
    bool ascii = true;
    while (true) {
      const std::string_view bytes = cursor_.bytes_ahead(1);
      const std::size_t run = ascii_stones_at(bytes);
      allowance_.spend(run + 3);
      if (run == bytes.size()) reserve_long_word();
      letters.append(bytes.substr(0, run));
      cursor_.skip_bytes(run, {start.line, cursor_.place().column + run});
      if (!is_letter_or_digit(cursor_.peek()) && !is_combining(cursor_.peek())) break;
      ascii = ascii && cursor_.peek() < 0x80;
      append_utf8(letters, cursor_.advance());
    }
    if (!ascii) compose_from(offset, start);
    const std::string_view word = std::string_view(letters).substr(offset);
    line_.spaced_letters = line_.spaced_letters && first_character(word).length == word.size();
  }

  // Growing by doubling would touch twice the pages. Room that is never used costs nothing.
  void reserve_long_word() {
    constexpr std::size_t most_reserved = std::size_t{16} << 20;
    const Source* source = cursor_.decoder().plain_source();
    if (source == nullptr || line_.letters.size() < 4096) return;
    line_.letters.reserve(std::min<std::uint64_t>(source->size().value_or(0), most_reserved));
  }

  void compose_from(std::size_t offset, Place place) {
    const std::string word = composed(std::string_view(line_.letters).substr(offset));
    for (const char32_t character : to_characters(word)) {
      if (is_combining(character)) {
        cursor_.fail(place,
                     say("{}: 앞 글자와 한 글자로 합쳐지지 않는 부호입니다. 돌 하나에는 글자 하나만 쓸 수 있습니다",
                         "the mark {} does not make one letter with the one before it; a stone holds one letter",
                         in_quotes(character)));
      }
      ++place.column;
    }
    line_.letters.replace(offset, std::string::npos, word);
  }

  Cursor& cursor_;
  InputAllowance& allowance_;
  Line line_;
  std::optional<std::size_t> role_;
  bool answer_follows_ = false;
};

}  // namespace

std::string_view Line::word(std::size_t index) const {
  const std::size_t end = index + 1 < words.size() ? words[index + 1].offset : letters.size();
  return std::string_view(letters).substr(words[index].offset, end - words[index].offset);
}

std::vector<Line> read_lines(Cursor& cursor, std::size_t most, InputAllowance& allowance) {
  LineReader reader(cursor, allowance);
  std::vector<Line> lines;
  while (lines.size() < most) {
    std::optional<Line> line = reader.next();
    if (!line) break;
    if (!line->words.empty()) lines.push_back(std::move(*line));
  }
  if (lines.size() < most) skip_answer(cursor);
  return lines;
}

}  // namespace semo::app::bridge
