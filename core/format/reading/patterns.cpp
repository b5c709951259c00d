// Rules of the kind S ~ [a-z]{1,100}.

#include "core/format/caps.hpp"
#include "core/format/reading/draft.hpp"
#include "core/text/unicode.hpp"

namespace semo::app::format {
namespace {

// After the brace of {M} or {1,100}. The first comma parts the two counts, unless it is that of {100,000}.
void read_pattern_counts(Line& line, WrittenPattern& pattern) {
  Line first = line;
  while (is_digit(first.ahead())) first.advance();
  const bool starts_with_least = first.position() > line.position() && first.ahead() == ',' && first.ahead(1) != '0';
  if (starts_with_least) {
    Formula& least = pattern.counts.emplace_back();
    least.place = line.place();
    while (is_digit(line.ahead())) least.numerator = plus(times(least.numerator, 10), line.advance() - U'0');
  } else {
    pattern.counts.push_back(read_formula(line));
  }
  pattern.pieces.emplace_back();
  if (line.accept(',')) {
    pattern.pieces.back() = ",";
    if (line.peek() != '}') {
      pattern.counts.push_back(read_formula(line));
      pattern.pieces.emplace_back();
    }
  }
  line.expect('}');
  pattern.pieces.back() += '}';
}

// Respells it for inputs::Pattern, in which a space counts only after a backslash.
void read_pattern_text(Line& line, WrittenPattern& pattern) {
  pattern.place = line.place();
  if (line.ahead() == '?') static_cast<void>(read_formula(line));
  pattern.pieces.emplace_back();
  bool in_brackets = false;
  bool in_quotes = false;
  for (char32_t next = line.ahead(); next != Cursor::end; next = line.ahead()) {
    const bool is_plain = !in_brackets && !in_quotes;
    const bool ends_rule = (next == ',' || next == ';') && is_blank(line.ahead(1));
    if (is_plain && (ends_rule || (is_blank(next) && line.ahead(1) == '#'))) return;
    if (in_brackets && next > '~') {
      line.fail(Text("[ ] 안에는 ASCII 문자만 쓸 수 있습니다. 그 밖의 글자는 (가|나)처럼 적으세요",
                     "only ASCII can stand inside [ ]; write other letters as (가|나)"));
    }
    line.advance();
    std::string& piece = pattern.pieces.back();
    if (next == '"' && !in_brackets) {
      in_quotes = !in_quotes;
    } else if (next == '\\' && (line.ahead() == 'd' || line.ahead() == 'w')) {
      const std::string letters = line.advance() == 'd' ? "0-9" : "a-zA-Z0-9_";
      piece += in_brackets ? letters : "[" + letters + "]";
    } else if (next == '\\' && line.ahead() != Cursor::end) {
      append_utf8(piece += '\\', line.advance());
    } else if ((in_quotes && next <= '~' && !is_letter_or_digit(next)) || (in_brackets && next == ' ')) {
      append_utf8(piece += '\\', next);
    } else if (!is_blank(next)) {
      append_utf8(piece, next);
      if (next == '[' || next == ']') in_brackets = next == '[';
      if (next == '{' && is_plain) read_pattern_counts(line, pattern);
    }
  }
}

}  // namespace

void read_pattern(Line& line, Draft& draft) {
  std::vector<Formula> names;
  do {
    names.push_back(read_formula(line));
  } while (line.accept(','));
  if (!line.accept({U"~", U"∼"})) line.fail_expecting(verbatim("'~'"));
  WrittenPattern pattern;
  pattern.rule = draft.model.rules.size() - 1;
  read_pattern_text(line, pattern);
  for (const Formula& name : names) {
    if (draft.patterns.size() >= most_variables) fail_too_many_rules(draft, name.place);
    pattern.name = name;
    draft.patterns.push_back(pattern);
  }
}

}  // namespace semo::app::format
