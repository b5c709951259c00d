// Which values are words, real numbers or booleans.

#include <algorithm>

#include "core/format/caps.hpp"
#include "core/format/reading/binder.hpp"
#include "core/inputs/draw/pattern.hpp"
#include "core/text/words.hpp"

namespace semo::app::format {

void Binder::set_element(const Formula& name, Element element) {
  for (const std::size_t place : names_.places_of(name)) {
    Variable& value = model_.variables[place];
    const bool is_free = value.element == Element::integer || (value.element == element && element != Element::word);
    if (!is_free || value.role != Role::value) {
      draft_.file.fail(name.place, say("{}의 종류는 다른 줄에서 이미 정해졌습니다",
                                       "another line has already said what kind of value {} is", name.name));
    }
    value.element = element;
    if (element == Element::boolean) model_.ranges[place] = {0, 1};
  }
}

void Binder::read_kinds() {
  for (const WrittenPattern& pattern : draft_.patterns) set_element(pattern.name, Element::word);
  for (const WrittenProperty& property : draft_.properties) {
    if (property.name != "boolean") continue;
    for (const Formula& name : property.arguments) set_element(name, Element::boolean);
  }
  read_decimals();
}

void Binder::read_decimals() {
  const auto is_decimals = [](const Formula& formula) { return formula.kind == Formula::Kind::decimals; };
  std::map<std::size_t, std::pair<Interval, Place>> allowed;
  for (const WrittenComparison& written : draft_.comparisons) {
    const bool is_left = is_decimals(written.left);
    if (!is_left && !is_decimals(written.right)) continue;
    const Formula& name = (is_left ? written.left : written.right).operands[0];
    const Formula& number = is_left ? written.right : written.left;
    if (number.kind != Formula::Kind::number || number.denominator != 1 || written.sign == Sign::unequal) {
      draft_.file.fail(number.place, Text("'decimals(x) == 2'나 'decimals(x) <= 6'처럼 적으세요",
                                          "write this as 'decimals(x) == 2' or 'decimals(x) <= 6'"));
    }
    const Wide gap = written.sign == Sign::less ? 1 : 0;
    const Interval digits = written.sign == Sign::equal ? Interval::only(number.numerator)
                            : is_left                   ? Interval{0, number.numerator - gap}
                                                        : Interval{number.numerator + gap, infinity};
    set_element(name, Element::real);
    for (const std::size_t place : names_.places_of(name)) {
      allowed[place] = {overlap(allowed[place].first, digits), number.place};
    }
  }
  for (const auto& [place, rule] : allowed) {
    if (rule.first.empty() || rule.first.high > most_decimals) {
      draft_.file.fail(rule.second, say("소수 자릿수는 0에서 {} 사이로 정해야 합니다",
                                        "the number of decimals must be limited to between 0 and {}", most_decimals));
    }
    Variable& real = model_.variables[place];
    real.least_decimals = static_cast<int>(rule.first.low);
    real.decimals = static_cast<int>(rule.first.high);
    for (int digit = 0; digit < real.decimals; ++digit) real.scale *= 10;
  }
  std::erase_if(draft_.comparisons,
                [&](const auto& rule) { return is_decimals(rule.left) || is_decimals(rule.right); });
}

void Binder::bind_pattern(const WrittenPattern& written) {
  for (const std::size_t place : names_.places_of(written.name)) {
    WordPattern pattern{.pieces = written.pieces, .counts = {}, .has_blanks = false, .rule = written.rule};
    for (const Formula& count : written.counts) {
      pattern.counts.push_back(names_.whole_number(count, place, model_.variables[place].block));
    }
    const std::string sample = pattern.source(std::vector<Wide>(pattern.counts.size(), 1));
    if (sample.empty() || inputs::Pattern(sample).error()) {
      draft_.file.fail(written.place, Text("패턴을 읽을 수 없습니다. [a-z]{1,100}이나 (push|pop)처럼 적으세요",
                                           "this is no pattern; write one such as [a-z]{1,100} or (push|pop)"));
    }
    pattern.has_blanks = holds(sample, "\\ ");
    const std::vector<Node>& body = model_.blocks[model_.variables[place].block].body;
    const auto next = 1 + std::find_if(body.begin(), body.end(), [&](const Node& node) {
                        return node.kind == Node::Kind::value && node.index == place;
                      });
    if (pattern.has_blanks && !model_.signature && (next == body.end() || next->kind != Node::Kind::line_end)) {
      draft_.file.fail(written.place, Text("빈칸이 들어갈 수 있는 단어는 줄의 맨 끝에만 올 수 있습니다",
                                           "a word that may hold blanks must be the last of its line"));
    }
    // Where the whole pattern is one run of letters, its counts limit the length as any comparison would.
    const std::string& run = pattern.pieces.front();
    const bool is_one_run = run.starts_with('[') && run.find(']') + 2 == run.size() && pattern.pieces.back() == "}";
    if (is_one_run && (pattern.counts.size() == 1 || (pattern.counts.size() == 2 && pattern.pieces[1] == ","))) {
      add_check({pattern.counts.front(), Relation::at_most, variable(place), written.rule}, place);
      add_check({variable(place), Relation::at_most, pattern.counts.back(), written.rule}, place);
    }
    model_.variables[place].pattern = std::move(pattern);
  }
}

}  // namespace semo::app::format
