#include "core/problems/mountain/grammar.hpp"

#include "core/problems/mountain/gaps.hpp"
#include "core/problems/mountain/regular.hpp"
#include "core/text/decoration.hpp"
#include "core/text/unicode.hpp"

namespace semo::app::mountain {
namespace {

constexpr std::size_t longest_n = 19;

struct Number {
  Place place;
  std::string digits;  // No more than one past longest_n; the rest is still in the cursor.
};

class TopsParser {
 public:
  TopsParser(Cursor& cursor, TopsSink& sink, const kernel::Context& context)
      : cursor_(cursor), gaps_(cursor), sink_(sink), regular_(cursor, sink, context) {}

  std::uint64_t parse() {
    const Gap before = gaps_.read();
    if (at_end()) refuse_no_tops(cursor_.place());
    const bool bracketed = gaps_.inside_brackets();
    const Number first = read_number();
    const Gap after = gaps_.read();
    const bool declared = before.names_n || (after.opened && !after.left_brackets) || after.names_tops;
    const bool unlabelled = !bracketed && !before.names_tops;
    const bool binary = first.digits.find_first_not_of("01") == std::string::npos;
    const bool looks_like_n = !binary || (!at_end() && first.digits != "1" && first.digits[0] != '0');
    if (first.digits.size() <= longest_n && (declared || (unlabelled && looks_like_n))) {
      n_ = first;
      if (!at_end()) read_list(read_number(), nullptr);
    } else {
      read_list(first, first.digits.size() <= longest_n ? &after : nullptr);
      if (unlabelled && !n_ && first.digits == "1" && count_ > 1) settle_leading_one(first, after);
    }
    if (n_) check_n(*n_);
    // Without n, nothing tells a top that was left out from a sheet's margin.
    if (!n_ && gaps_.empty_cell()) refuse_empty(*gaps_.empty_cell());
    if (!n_ && before.empty_start && after.delimiter != 0 && !after.line_end) refuse_empty(*before.empty_start);
    flush();
    return count_;
  }

 private:
  bool at_end() { return cursor_.peek() == Cursor::end; }

  Number read_number() {
    Number number{cursor_.place(), ""};
    while (number.digits.size() <= longest_n && is_digit(cursor_.peek()))
      number.digits += static_cast<char>(cursor_.advance());
    return number;
  }

  // The tops stand one by one or as runs of digits; the first shows which. `after` is null if it is yet to be read.
  void read_list(const Number& first, const Gap* after) {
    in_runs_ = first.digits.size() > 1;
    take(first);
    Gap gap = after != nullptr ? *after : read_to_next_number();
    for (; !at_end() && gap.is_plain(); gap = read_to_next_number()) {
      if (gap.empty_field) refuse_empty(*gap.empty_field);
      // "10, 1" is more likely a slip than three tops.
      if (in_runs_ && !gap.line_end && (gap.delimiter != 0 || first.digits.size() < 4)) refuse_value(first);
      note_separator(gap.line_end, gap.delimiter);
      take(read_number());
    }
    read_after_list(gap);
  }

  void take(const Number& number) {
    if (!in_runs_ && number.digits.size() > 1) refuse_value(number);
    for (std::size_t at = 0; at < number.digits.size(); ++at) {
      push(static_cast<char32_t>(number.digits[at]), {number.place.line, number.place.column + at});
    }
  }

  // Takes the rest of a long run, and any regular stretch, and returns the gap after them.
  Gap read_to_next_number() {
    for (read_regular(); is_digit(cursor_.peek()); read_regular()) {
      const Place place = cursor_.place();
      if (!in_runs_) refuse_value({{place.line, place.column - 1}, (last_top_ ? "1" : "0") + read_number().digits});
      push(cursor_.advance(), place);
    }
    return gaps_.read();
  }

  void push(char32_t digit, Place place) {
    if (digit > '1') refuse_value({place, std::string(1, static_cast<char>(digit))});
    if (pending_count_ == 64) flush();
    last_top_ = digit == '1';
    pending_ |= std::uint64_t{last_top_} << pending_count_++;
    ++count_;
  }

  void flush() {
    sink_.append({&pending_, 1}, pending_count_);
    pending_ = pending_count_ = 0;
  }

  // Tried after every 64 tops, so that it costs little where the layout is irregular.
  void read_regular() {
    if (pending_count_ < 64) return;
    flush();
    const RegularRun run = regular_.read(in_runs_);
    if (run.tops == 0) return;
    count_ += run.tops;
    last_top_ = run.last_top;
    if (in_runs_) return;
    note_separator(run.separator.ends_with('\n'),
                   is_delimiter(static_cast<char32_t>(run.separator[0])) ? static_cast<char32_t>(run.separator[0]) : 0);
  }

  void note_separator(bool line_end, char32_t delimiter) {
    one_a_line_ = one_a_line_ && line_end;
    if (delimiter == 0 || line_end) return;
    if (delimiter_ != 0 && delimiter != delimiter_) {  // "1,0;0,0" may be decimal commas.
      cursor_.fail(cursor_.place(),
                   say("구분자 {}, {}가 섞여 있습니다. 하나만 쓰세요", "the tops are parted by both {} and {}; use one",
                       in_quotes(delimiter_), in_quotes(delimiter)));
    }
    delimiter_ = delimiter;
  }

  void read_after_list(const Gap& gap) {
    if (!at_end() && gap.names_n && !n_) {
      n_ = read_number();
      gaps_.read();
    }
    if (at_end()) return;
    const Number stray = read_number();
    cursor_.fail(stray.place, say("{}: tops가 끝난 뒤에 수가 더 있습니다. n과 tops를 한 번만 쓰세요",
                                  "{} comes after the end of the tops; give n and the tops once, and nothing else",
                                  in_quotes(stray.digits)));
  }

  // A first "1" has been taken for a top, but it may be n.
  void settle_leading_one(const Number& first, const Gap& after) {
    if (count_ == 2 && !after.line_end) {
      cursor_.fail(
          first.place,
          say("첫 1이 n인지 tops의 값인지 알 수 없습니다. n = 1이면 '1 [{0}]', 값이 둘이면 '[1,{0}]'처럼 쓰세요",
              "the first 1 may be n or a top; write '1 [{0}]' for n = 1, or '[1,{0}]' for two tops",
              last_top_ ? 1 : 0));
    }
    if (!after.line_end || (count_ > 2 && one_a_line_)) return;
    n_ = first;
    --count_;
    pending_ >>= 1;
    pending_count_ = 1;
  }

  void check_n(const Number& n) {
    const std::size_t zeros = std::min(n.digits.find_first_not_of('0'), n.digits.size());
    if (count_ == 0 && zeros == n.digits.size()) refuse_no_tops(n.place);
    if (n.digits.substr(zeros) == std::to_string(count_)) return;
    Message cause = say("n은 {}인데 tops의 값은 {}개입니다", "n is {}, but the number of tops is {}", n.digits, count_);
    if (n.digits.find_first_not_of("01") == std::string::npos && count_ > 0) {
      cause = cause + Text(". 첫 수가 n이 아니라면 전체를 [ ]로 감싸세요",
                           "; if the first number is not n, put all of them in [ ]");
    }
    cursor_.fail(n.place, cause);
  }

  [[noreturn]] void refuse_no_tops(Place place) const {
    cursor_.fail(place,
                 Text("tops가 없습니다. 4 [1,1,0,1]처럼 쓰세요", "there are no tops; write them as in 4 [1,1,0,1]"));
  }

  [[noreturn]] void refuse_empty(Place place) const {
    cursor_.fail(place, Text("값이 빠진 칸이 있습니다. 0이나 1을 쓰거나 칸을 지우세요",
                             "a value is missing here; write 0 or 1, or remove the cell"));
  }

  [[noreturn]] void refuse_value(const Number& number) const {
    cursor_.fail(number.place,
                 say("tops의 값은 0 또는 1이어야 합니다. 받은 값: {}", "a top is 0 or 1, not {}", number.digits));
  }

  Cursor& cursor_;
  GapReader gaps_;
  TopsSink& sink_;
  RegularReader regular_;
  std::optional<Number> n_;
  std::uint64_t count_ = 0;
  std::uint64_t pending_ = 0;
  std::size_t pending_count_ = 0;
  char32_t delimiter_ = 0;
  bool last_top_ = false;
  bool in_runs_ = false;
  bool one_a_line_ = true;
};

}  // namespace

std::uint64_t parse_tops(Cursor& cursor, TopsSink& sink, const kernel::Context& context) {
  return TopsParser(cursor, sink, context).parse();
}

}  // namespace semo::app::mountain
