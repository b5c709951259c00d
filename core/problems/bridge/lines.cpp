#include "core/problems/bridge/lines.hpp"

#include <algorithm>
#include <utility>

#include "core/text/decoration.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app::bridge {
namespace {

constexpr std::size_t words_kept = 8;

std::optional<std::size_t> role_named(std::string_view word) {
  constexpr std::size_t longest_label = 24;
  if (word.size() > longest_label) return std::nullopt;
  for (std::size_t role = 0; role < std::size(role_columns); ++role) {
    if (is_among(ascii_lower_case(word), role_columns[role].names)) return role;
  }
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
  LineReader(Cursor& cursor, Comments& comments, InputAllowance& allowance)
      : cursor_(cursor), comments_(comments), allowance_(allowance) {}

  // Nothing once the instance is over. The line may be empty.
  std::optional<Line> next() {
    if (cursor_.peek() == Cursor::end) return std::nullopt;
    line_ = {};
    separators_ = 0;
    skip_format_line(cursor_);
    while (cursor_.peek() != Cursor::end && !cursor_.accept('\n')) {
      const Place place = cursor_.place();
      const char32_t character = cursor_.peek();
      if (is_letter_or_digit(character)) {
        read_word();
      } else if (is_delimiter(character) || character == '\t') {
        read_separator();
      } else if (character == ' ' || is_quote(character) || is_bracket(character)) {
        cursor_.advance();
      } else if ((character == ':' || character == '=') && take_label()) {
        cursor_.advance();
        if (answer_follows_) return std::nullopt;
      } else if (!comments_.skip()) {
        cursor_.fail(place, say("{}: 돌에는 글자나 숫자만 쓸 수 있습니다",
                                "{} cannot be a stone; only letters and digits can", in_quotes(character)));
      }
    }
    // Only a line of several words can be a heading, since stones may spell "input" too.
    if (line_.words.size() > 1 && line_.long_words > 0 && !take_heading() && is_table_header(line_)) line_ = {};
    return answer_follows_ ? std::nullopt : std::optional(std::move(line_));
  }

 private:
  void read_separator() {
    const Place place = cursor_.place();
    const char32_t separator = cursor_.advance();
    if (separators_ > 0 && separator != separator_) return;  // A tab after a comma is only a blank.
    separator_ = separator;
    if (++separators_ == 2) second_separator_ = place;
  }

  // Notes the cells that were passed since the last word.
  void count_cells() {
    if (line_.words.empty()) {
      line_.margin = separators_;
    } else if (separators_ > 0) {
      line_.in_cells = true;
      if (separators_ > 1 && !line_.empty_cell) line_.empty_cell = second_separator_;
    }
    separators_ = 0;
  }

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
    count_cells();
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
    if (first_character(word).length != word.size()) ++line_.long_words;
  }

  // Reserves the size of the file at once: growing by doubling would touch twice the memory, and unused pages are free.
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
  Comments& comments_;
  InputAllowance& allowance_;
  char32_t separator_ = 0;
  std::size_t separators_ = 0;  // since the last word
  Place second_separator_;
  Line line_;
  std::optional<std::size_t> role_;
  bool answer_follows_ = false;
};

// In a sheet that is laid out sideways, each row's first cell names it.
void take_row_labels(std::vector<Line>& lines) {
  const auto is_labelled = [](const Line& line) { return line.words.size() > 1 && role_named(line.word(0)); };
  if (lines.size() != 3 || !std::all_of(lines.begin(), lines.end(), is_labelled)) return;
  for (Line& line : lines) {
    const std::size_t label = line.words[1].offset;
    line.words[1].role = role_named(line.word(0));
    line.letters.erase(0, label);
    line.words.erase(line.words.begin());
    for (Line::Word& word : line.words) word.offset -= label;
    --line.long_words;
  }
}

}  // namespace

std::string_view Line::word(std::size_t index) const {
  const std::size_t end = index + 1 < words.size() ? words[index + 1].offset : letters.size();
  return std::string_view(letters).substr(words[index].offset, end - words[index].offset);
}

std::vector<Line> read_lines(Cursor& cursor, Comments& comments, std::size_t most, InputAllowance& allowance) {
  LineReader reader(cursor, comments, allowance);
  std::vector<Line> lines;
  while (lines.size() < most) {
    std::optional<Line> line = reader.next();
    if (!line) break;
    if (!line->words.empty()) lines.push_back(std::move(*line));
  }
  if (lines.size() < most) skip_answer(cursor);
  take_row_labels(lines);
  return lines;
}

}  // namespace semo::app::bridge
