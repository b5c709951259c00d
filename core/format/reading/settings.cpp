#include <cmath>

#include "core/format/reading/draft.hpp"
#include "core/text/numbers.hpp"
#include "core/text/words.hpp"

namespace semo::app::format {
namespace {

double real_value(const Formula& formula, const Line& line) {
  if (formula.kind == Formula::Kind::number) {
    return static_cast<double>(formula.numerator) / static_cast<double>(formula.denominator);
  }
  if (formula.kind == Formula::Kind::arithmetic) {
    const double first = real_value(formula.operands[0], line);
    const double second = real_value(formula.operands[1], line);
    switch (formula.operation) {
      case Operation::subtract: return first - second;
      case Operation::multiply: return first * second;
      case Operation::power: return std::pow(first, second);
      default: break;
    }
  }
  line.fail(formula.place, Text("1e-6 같은 수가 와야 합니다", "expected a number such as 1e-6"));
}

void read_answer_rule(Line& line, AnswerRule& rule) {
  do {
    if (line.accept_word("within")) {
      const Formula error = read_formula(line);
      rule.tolerance = real_value(error, line);
      if (!std::isfinite(*rule.tolerance) || *rule.tolerance < 0 || *rule.tolerance >= 1) {
        line.fail(error.place, Text("허용 오차는 0 이상 1 미만이어야 합니다", "the error must be from 0 to below 1"));
      }
    } else if (Line rest = line; rest.accept_word("any") && rest.accept_word("order")) {
      line = rest;
      rule.in_any_order = true;
    } else {
      line.fail_expecting(Text("'any order'나 'within 1e-6'", "'any order' or 'within 1e-6'"));
    }
  } while (line.accept(','));
}

std::string read_amount(Line& line) {
  static_cast<void>(line.peek());
  const std::size_t start = line.position();
  while (is_digit(line.ahead()) || line.ahead() == '.') line.advance();
  return line.text_since(start);
}

double read_seconds(Line& line) {
  const Place place = line.place();
  const std::string amount = read_amount(line);
  const std::string unit = ascii_lower_case(line.name().value_or("s"));
  char* end = nullptr;
  const double seconds = std::strtod(amount.c_str(), &end) / (unit == "ms" ? 1000 : 1);
  constexpr double hour = 3600;
  if (*end != '\0' || seconds <= 0 || seconds > hour || !is_among(unit, "s ms sec second seconds 초")) {
    line.fail(place, Text("시간 제한은 '2 s'나 '500 ms'처럼 적으세요. 1시간까지 됩니다",
                          "write a time limit as '2 s' or '500 ms', of at most an hour"));
  }
  return seconds;
}

std::uint64_t read_bytes(Line& line) {
  const Place place = line.place();
  const std::string amount = read_amount(line);
  const std::optional<std::string> unit = line.name();
  const std::optional<std::uint64_t> bytes = unit ? parse_size(amount + *unit) : std::nullopt;
  if (!bytes) {
    line.fail(place,
              Text("메모리 제한은 '256M'처럼 단위와 함께 적으세요", "write a memory limit with its unit, as '256M'"));
  }
  return *bytes;
}

}  // namespace

bool is_setting(Line line) {
  const std::optional<std::string> key = line.name();
  return key && is_among(ascii_lower_case(*key), "answer time memory version") && line.peek() == ':';
}

void read_setting(Line& line, Format& format) {
  const Place place = line.place();
  const std::string key = ascii_lower_case(*line.name());
  line.expect(':');
  if ((key == "time" && format.seconds) || (key == "memory" && format.memory)) {
    line.fail(place, say("'{}:' 줄이 두 번 나옵니다", "'{}:' is given twice", key));
  }
  if (key == "answer") read_answer_rule(line, format.answer);
  if (key == "time") format.seconds = read_seconds(line);
  if (key == "memory") format.memory = read_bytes(line);
  if (key == "version") line.expect('1');
  line.expect_end();
}

void require_known_version(std::vector<Line> lines) {
  for (Line& line : lines) {
    if (ascii_lower_case(line.name().value_or("")) != "version" || !line.accept(':')) continue;
    const Place place = line.place();
    if (line.accept('1') && line.at_end()) continue;
    line.fail(place, Text("이 semo는 버전 1 형식만 읽습니다. semo를 업데이트하세요",
                          "this semo reads only formats of version 1; update semo"));
  }
}

}  // namespace semo::app::format
