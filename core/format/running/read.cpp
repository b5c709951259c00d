// The interpreter run forwards.

#include <algorithm>

#include "core/format/caps.hpp"
#include "core/format/expected.hpp"
#include "core/format/running/scanner.hpp"
#include "core/format/running/walk.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app::format {
namespace {

// Only as a judge writes it: no plus sign, no leading zero, no "-0".
std::optional<Wide> number_in(std::string_view token, const Variable& value) {
  if (value.element == Element::boolean) {
    return token == "true" || token == "false" ? std::optional<Wide>(token == "true") : std::nullopt;
  }
  const bool is_negative = token.starts_with('-');
  token.remove_prefix(is_negative ? 1 : 0);
  const std::size_t point = std::min(token.find('.'), token.size());
  const auto decimals = static_cast<std::int64_t>(point < token.size() ? token.size() - point - 1 : 0);
  if (point == 0 || point + 1 == token.size() || (point > 1 && token[0] == '0') || decimals < value.least_decimals ||
      decimals > value.decimals) {
    return std::nullopt;
  }
  Wide number = 0;
  for (std::size_t at = 0; at < token.size(); ++at) {
    if (at == point) continue;
    if (token[at] < '0' || token[at] > '9') return std::nullopt;
    if (number < infinity / 10) number = number * 10 + (token[at] - '0');
  }
  for (std::int64_t digit = decimals; digit < value.decimals; ++digit) number = times(number, 10);
  if (is_negative && number == 0) return std::nullopt;
  return is_negative ? -number : number;
}

Message kind_of(const Variable& value) {
  if (value.element == Element::boolean) return Text("true나 false", "true or false");
  if (value.decimals == 0) return Text("정수", "a whole number");
  if (value.least_decimals == value.decimals) {
    return say("소수점 아래가 {}자리인 수", "a number with {} decimals", value.decimals);
  }
  return say("소수점 아래가 {}~{}자리인 수", "a number with {} to {} decimals", value.least_decimals, value.decimals);
}

class Reader : public Walk {
 public:
  // Only a list that is empty takes no text, so few rounds can go without any.
  Reader(const Model& model, std::string_view text, inputs::Choices& choices)
      : Walk(model, most_depth * static_cast<std::int64_t>(text.size()) + 100'000),
        scanner_(text, model.signature.has_value()),
        choices_(choices),
        reserved_(model.variables.size()),
        last_words_(model.variables.size()) {}

  void read() {
    walk_round(0, 1);
    scanner_.end_input();
  }

 private:
  [[nodiscard]] std::string shown(std::size_t index) {
    const Variable& value = model_.variables[index];
    const Wide number = state_.values()[index].low;
    if (value.element == Element::word) return formatted("len({}) = {}", value.name, digits_of(number));
    if (value.role != Role::total) return (value.name.empty() ? "i" : value.name) + " = " + spelling_of(value, number);
    int decimals = 0;
    for (Wide scale = value.scale; scale % 10 == 0; scale /= 10) ++decimals;
    return "sum = " + digits_of(number, decimals);
  }

  void require(const std::optional<Breach>& breach) override {
    if (!breach) return;
    std::vector<std::string> values;
    for (const std::size_t index : breach->variables != nullptr ? *breach->variables : Indices()) {
      values.push_back(shown(index));
    }
    const Rule& rule = model_.rules[breach->rule];
    scanner_.fail(say("형식 {}번째 줄의 규칙에 어긋납니다: {}", "this breaks line {} of the format: {}",
                      rule.place.line, rule.text + (values.empty() ? "" : " (" + joined(values) + ")")));
  }

  [[noreturn]] void fail_count(const Block& loop) override {
    scanner_.fail(say("형식 {}번째 줄의 개수가 음수이거나 이 입력에 비해 너무 큽니다",
                      "the count in line {} of the format is negative, or too large for this input", loop.place.line));
  }

  void mark(const Node& node) override {
    if (node.kind == Node::Kind::open) return scanner_.open();
    if (node.kind == Node::Kind::close) return scanner_.close();
    if (node.kind == Node::Kind::line_end) return scanner_.end_line();
    if (const std::string_view token = scanner_.token(printable(node.word)); token != node.word) {
      scanner_.fail(expected_but_found(verbatim(in_quotes(node.word)), token));
    }
  }

  void record(const inputs::Ask& ask, std::int64_t value) {
    choices_.push_back({value, std::min(ask.least, value), std::max(ask.most, value), ask.site, ask.role});
  }

  // The least value that gives the list its length, by bisection; a count grows with the name in it.
  Wide free_length(std::size_t index) {
    const Block& list = model_.blocks[*model_.variables[index].list];
    const std::optional<std::size_t> length = scanner_.length_ahead(list.depth - 1);
    const Interval range = state_.range_of(index);
    const auto count_at = [&](Wide value) {
      state_.values()[index] = Interval::only(value);
      return evaluate(list.count, state_.values()).low;
    };
    if (!length || count_at(range.low) == static_cast<Wide>(*length)) return range.low;
    Interval left{0, open_rounds};
    while (left.low < left.high) {
      const Wide middle = (left.low + left.high) / 2;
      left =
          count_at(middle) >= static_cast<Wide>(*length) ? Interval{left.low, middle} : Interval{middle + 1, left.high};
    }
    return left.low;
  }

  Wide next_number(const Variable& value) {
    const std::string quoted = is_quoted(value) ? scanner_.json_string(value.name) : "";
    const std::string_view token = is_quoted(value) ? quoted : scanner_.token(value.name);
    const std::optional<Wide> number = number_in(token, value);
    if (!number) {
      scanner_.fail(
          say("{}에는 {}가 와야 합니다: {}", "{} must be {}, but is {}", value.name, kind_of(value), in_quotes(token)));
    }
    if (*number < INT64_MIN || *number > INT64_MAX) {
      scanner_.fail(
          say("{}의 값이 제한을 벗어납니다: {}", "{} is beyond its limits: {}", value.name, in_quotes(token)));
    }
    return *number;
  }

  void number(std::size_t index) override {
    const Variable& value = model_.variables[index];
    const auto number = static_cast<std::int64_t>(value.role == Role::length ? free_length(index) : next_number(value));
    if (reserved_[index]) {
      choices_[*std::exchange(reserved_[index], std::nullopt)].value = number;
    } else {
      const inputs::Ask ask = ask_for(index);
      record(ask, number);
      if (const std::optional<std::size_t> second = other_end(index)) {
        reserved_[*second] = choices_.size();
        record(ask_for_other_end(ask, *second), number);
      }
    }
    require(state_.propose(index, number));
  }

  void word(std::size_t index) override {
    const Variable& value = model_.variables[index];
    const inputs::Pattern* pattern = pattern_of(index);
    if (pattern == nullptr) require(Breach{value.pattern.rule});
    const inputs::Pattern::Word bounds = bounds_of_word(index);
    const bool may_be_empty = bounds.shortest == 0 && pattern->shortest() == 0;
    const std::string word = model_.signature           ? scanner_.json_string(value.name)
                             : value.pattern.has_blanks ? std::string(scanner_.rest_of_line(value.name, may_be_empty))
                                                        : std::string(scanner_.token(value.name, may_be_empty));
    if (const std::optional<std::size_t> offset = pattern->mismatch(word, bounds, &choices_)) {
      const Rule& rule = model_.rules[value.pattern.rule];
      scanner_.fail(say("길이가 {1}인 단어({0})가 형식 {2}번째 줄의 패턴에 맞지 않습니다: {3}",
                        "{}, of length {}, does not match line {} of the format: {}", in_quotes(word), word.size(),
                        rule.place.line, rule.text),
                    *offset);
    }
    require(state_.propose_word(index, word));
    if (!value.sorted) return;
    if (state_.position(index) > 0 && word < last_words_[index]) require(Breach{*value.sorted});
    last_words_[index] = word;
  }

  // How well a line fits a branch: 0 if a literal differs, 1 if their lengths do, 2 if only a value does, else 3.
  int fit_of(const Block& branch) {
    const std::vector<std::string_view> words = scanner_.words_ahead(branch.body.size() + 1);
    int fit = 3;
    std::size_t at = 0;
    for (const Node& node : branch.body) {
      if (node.kind == Node::Kind::line_end) return at == words.size() ? fit : 1;
      if (node.kind != Node::Kind::literal && node.kind != Node::Kind::value) break;
      const Variable& value = model_.variables[node.index];
      if (node.kind == Node::Kind::value && value.role == Role::total) continue;
      if (node.kind == Node::Kind::literal && (at == words.size() || words[at] != node.word)) return 0;
      if (at == words.size()) return 1;
      const std::string_view word = words[at++];
      if (node.kind == Node::Kind::literal) continue;
      if (value.pattern.has_blanks) break;
      if (value.element != Element::word) {
        if (!model_.ranges[node.index].holds(number_in(word, value).value_or(infinity))) fit = 2;
      } else if (const inputs::Pattern* pattern = pattern_of(node.index)) {
        if (pattern->mismatch(word, {}, nullptr)) fit = 2;
      }
    }
    return fit;
  }

  std::size_t branch(const Node& one_of, const inputs::Ask& ask) override {
    std::size_t best = 0;
    int best_fit = 0;
    for (std::size_t at = 0; at < one_of.branches.size() && best_fit < 3; ++at) {
      if (const int fit = fit_of(model_.blocks[one_of.branches[at]]); fit > best_fit) {
        best = at;
        best_fit = fit;
      }
    }
    if (best_fit == 0 && !scanner_.at_end()) {
      const std::string_view token = scanner_.token("");
      scanner_.fail(say("이 줄(첫 단어: {})은 형식 {}번째 줄부터의 어느 것에도 맞지 않습니다",
                        "this line, which begins with {}, is none of those from line {} of the format",
                        in_quotes(token), model_.blocks[one_of.branches[0]].place.line));
    }
    record(ask, static_cast<std::int64_t>(best));
    return best;
  }

  bool goes_on(const Block& until, const std::optional<inputs::Ask>& ask) override {
    const std::vector<std::string>& last = until.last_line;
    const std::vector<std::string_view> words = scanner_.words_ahead(last.size() + 1);
    const bool is_over = words.empty() || std::equal(words.begin(), words.end(), last.begin(), last.end());
    if (ask) record(*ask, is_over ? 0 : 1);
    if (!is_over) return true;
    for (const std::string& word : last) static_cast<void>(scanner_.token(in_quotes(word)));
    if (!ask) {
      scanner_.fail(say("형식 {}번째 줄의 블록은 한 번 이상 나와야 합니다",
                        "the block in line {} of the format must come at least once", until.place.line));
    }
    scanner_.end_line();
    return false;
  }

  Scanner scanner_;
  inputs::Choices& choices_;
  std::vector<std::optional<std::size_t>> reserved_;  ///< where the choice of an edge's other end goes
  std::vector<std::string> last_words_;
};

}  // namespace

inputs::Reading read_input(const Model& model, std::string_view text) {
  inputs::Reading reading;
  try {
    Reader(model, text, reading.choices).read();
    reading.legal = true;
  } catch (const Illegal& fault) {
    const std::string_view before = text.substr(0, fault.offset);
    const std::size_t column = to_characters(before.substr(before.rfind('\n') + 1)).size() + 1;
    reading.line = std::count(before.begin(), before.end(), '\n') + 1;
    reading.korean = formatted("{}번째 글자: {}", column, fault.cause.ko);
    reading.english = formatted("column {}: {}", column, fault.cause.en);
    reading.choices.clear();
  }
  return reading;
}

}  // namespace semo::app::format
