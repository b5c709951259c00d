#include "core/inputs/testlib/scanner.hpp"

#include <algorithm>
#include <charconv>
#include <utility>
#include <vector>

namespace semo::app::inputs {
namespace {

bool is_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r'; }
bool is_figure(char byte) { return byte >= '0' && byte <= '9'; }

/// The whole numbers in a rule or its message, but not the digits of names.
void add_numbers(std::string_view text, std::vector<std::int64_t>& numbers) {
  for (std::size_t at = 0; at < text.size() && numbers.size() < 12; ++at) {
    const char before = at == 0 ? ' ' : text[at - 1];
    const bool in_name = is_figure(before) || before == '_' || ((before | 0x20) >= 'a' && (before | 0x20) <= 'z');
    std::int64_t number = 0;
    if (in_name || std::from_chars(&text[at], text.data() + text.size(), number).ec != std::errc()) continue;
    if (std::find(numbers.begin(), numbers.end(), number) == numbers.end()) numbers.push_back(number);
  }
}

}  // namespace

Ask Scanner::ask(std::int64_t least, std::int64_t most, const Call& call) {
  // The name tells apart the callers of a helper function; an index in it does not.
  auto site = static_cast<Site>(call.line);
  for (const char byte : call.name) {
    if (!is_figure(byte)) site = site * 1000003U + static_cast<unsigned char>(byte);
  }
  return {.site = site, .least = least, .most = most, .name = call.name, .index = call.index, .length = call.length};
}

std::string Scanner::shown(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::string result = "\"";
  for (const char byte : text.substr(0, longest)) {
    const auto code = static_cast<unsigned char>(byte);
    if (byte == '\n' || byte == '\r' || byte == '\t') {
      result += byte == '\n' ? "\\n" : (byte == '\r' ? "\\r" : "\\t");
    } else if (code < ' ' || code > '~') {
      result += {'\\', 'x', "0123456789abcdef"[code / 16], "0123456789abcdef"[code % 16]};
    } else {
      result += byte;
    }
  }
  return result + (text.size() > longest ? "…\"" : "\"");
}

void Scanner::fail(const std::string& korean, const std::string& english) {
  reading_.korean = korean;
  reading_.english = english;
  throw Tape::Stop{};
}

void Scanner::fail_on(const Call& call, std::string_view found, const std::string& korean, const std::string& english) {
  const std::string name = call.name.empty() ? "" : std::string(call.name) + ": ";
  const bool is_over = found.empty() && at_ == text().size();
  fail(name + korean + " (실제로는 " + (is_over ? "입력의 끝" : shown(found)) + ")",
       name + "expected " + english + ", but found " + (is_over ? "the end of the input" : shown(found)));
}

void Scanner::write(std::string_view text) {
  tape_->write(text);
  at_ += text.size();
}

void Scanner::record(const Ask& ask, std::int64_t value) {
  if (with_choices_) reading_.choices.push_back({value, ask.least, ask.most, ask.site, ask.role});
}

std::string_view Scanner::next_token(const Call& call) {
  const std::string_view rest = std::string_view(text()).substr(at_);
  const auto length = static_cast<std::size_t>(std::find_if(rest.begin(), rest.end(), is_blank) - rest.begin());
  if (length == 0) fail_on(call, rest.substr(0, 1), "값이 와야 합니다", "a value");
  at_ += length;
  return rest.substr(0, length);
}

const Pattern& Scanner::compiled(std::string_view pattern) {
  auto found = patterns_.find(pattern);
  if (found == patterns_.end()) found = patterns_.emplace(pattern, pattern).first;
  if (found->second.error()) {
    fail("검증기의 패턴이 잘못되었습니다: " + shown(pattern), "the validator has a faulty pattern: " + shown(pattern));
  }
  return found->second;
}

bool Scanner::matches(std::string_view pattern, std::string_view text) {
  return !compiled(pattern).mismatch(text, {.blanks = true}, nullptr);
}

std::string Scanner::word(std::string_view pattern, const Call& call, bool is_line) {
  const Pattern::Word word{ask(0, 0, call).site, call.name, is_line ? 0 : 1, Pattern::unlimited, is_line};
  if (writes()) {
    std::string drawn = compiled(pattern).draw(*tape_, word);
    write(drawn);
    return drawn;
  }
  std::string_view found;
  if (is_line) {
    found = std::string_view(text()).substr(at_, text().find('\n', at_) - at_);
    if (found.ends_with('\r')) found.remove_suffix(1);
    at_ += found.size();
  } else {
    found = next_token(call);
  }
  if (compiled(pattern).mismatch(found, word, with_choices_ ? &reading_.choices : nullptr)) {
    fail_on(call, found, "패턴 " + shown(pattern) + "에 맞아야 합니다", "a match of " + shown(pattern));
  }
  return std::string(found);
}

std::string Scanner::token(std::string_view pattern, const Call& call) { return word(pattern, call, false); }

std::string Scanner::line(std::string_view pattern, const Call& call) {
  std::string found = word(pattern, call, true);
  expect('\n');
  return found;
}

void Scanner::expect(char wanted) {
  if (writes()) return write({&wanted, 1});
  if (at_ < text().size() && text()[at_] == wanted) {
    ++at_;
    return;
  }
  const std::string_view found = std::string_view(text()).substr(at_, 1);
  if (wanted == '\n') fail_on({}, found, "줄이 끝나야 합니다", "the end of the line");
  if (wanted == ' ') fail_on({}, found, "공백 한 칸이 와야 합니다", "a space");
  fail_on({}, found, "문자 " + shown({&wanted, 1}) + " 자리입니다", shown({&wanted, 1}));
}

void Scanner::expect_end() {
  if (at_ < text().size())
    fail_on({}, std::string_view(text()).substr(at_), "입력이 끝나야 합니다", "the end of the input");
  has_read_end_ = true;
}

char Scanner::peek(const Call& call) {
  const Pattern::Word word{.site = ask(0, 0, call).site, .blanks = true};
  if (writes() && !(asked_end_at_ == at_ && was_at_end_)) tape_->write(compiled("[^]").draw(*tape_, word));
  if (at_ == text().size()) return static_cast<char>(-1);
  if (with_choices_ && at_ >= peeked_to_) {
    peeked_to_ = at_ + 1;
    static_cast<void>(compiled("[^]").mismatch({&text()[at_], 1}, word, &reading_.choices));
  }
  return text()[at_];
}

char Scanner::take(const Call& call) {
  const char byte = peek(call);
  at_ = std::min(at_ + 1, text().size());
  return byte;
}

void Scanner::put_back() { at_ -= at_ > 0 ? 1 : 0; }

void Scanner::skip_blanks() {
  while (at_ < text().size() && is_blank(text()[at_])) ++at_;
}

bool Scanner::goes_on(const Call& call, bool as_read) {
  Ask more = ask(0, 1, call);
  more.role = Role::more;
  if (writes()) return tape_->choose(more) == 1;
  record(more, as_read ? 1 : 0);
  return as_read;
}

bool Scanner::at_end(const Call& call) {
  if (asked_end_at_ != at_) was_at_end_ = !goes_on(call, at_ < text().size());
  asked_end_at_ = at_;
  return was_at_end_;
}

bool Scanner::takes_line_end(const Call& call) {
  if (goes_on(call, at_ == text().size() || text()[at_] != '\n')) return false;
  expect('\n');
  return true;
}

void Scanner::rule_holds(int line) {
  if (tape_) tape_->require(true, static_cast<std::uint32_t>(line));
}

void Scanner::rule_fails(int line, std::string_view source, std::string_view message) {
  if (!tape_) {
    put_back();  // A rule is mostly checked just after the end of its line.
    const std::string cause(message.empty() ? source : message);
    fail("검증기의 조건에 어긋납니다: " + cause, "it breaks a rule of the validator: " + cause);
  }
  std::vector<std::int64_t> hints;
  add_numbers(message, hints);
  add_numbers(source.substr(0, source.find('"')), hints);
  tape_->reject(static_cast<std::uint32_t>(line), hints);
}

Outcome Scanner::outcome(bool completed) { return tape_->finish(completed && has_read_end_); }

Reading Scanner::reading(bool completed) {
  reading_.legal = completed && has_read_end_;
  if (reading_.legal) return std::move(reading_);
  if (completed) {
    reading_.korean = "검증기가 readEof를 부르지 않고 끝났습니다";
    reading_.english = "the validator ended without calling readEof";
  }
  reading_.line = 1 + std::count(given_.data(), given_.data() + at_, '\n');
  reading_.choices.clear();
  return std::move(reading_);
}

}  // namespace semo::app::inputs
