#include "core/format/reading/binder.hpp"

#include <algorithm>
#include <charconv>

#include "core/format/caps.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app::format {

// The length of a list of numbers is its count.
void Binder::respell_lengths(Formula& formula) {
  for (Formula& operand : formula.operands) respell_lengths(operand);
  if (formula.kind != Formula::Kind::length) return;
  const Variable& first = model_.variables[names_.places_of(formula.operands[0])[0]];
  const bool is_word = first.element == Element::word && !draft_.rows.contains(formula.operands[0].name);
  if (!is_word && first.list && model_.blocks[*first.list].kind == Block::Kind::list) {
    formula = Formula(draft_.counts.at(*first.list));
  }
}

void Binder::number_variables(std::size_t block, std::size_t& next) {
  if (model_.blocks[block].is_loop()) model_.variables[model_.blocks[block].round].order = ++next;
  for (const Node& node : model_.blocks[block].body) {
    if (node.kind == Node::Kind::value) model_.variables[node.index].order = ++next;
    if (node.kind == Node::Kind::loop) number_variables(node.index, next);
    for (const std::size_t branch : node.branches) number_variables(branch, next);
  }
}

void Binder::bind_counts() {
  for (auto& [index, written] : draft_.counts) {
    Block& block = model_.blocks[index];
    respell_lengths(written);
    block.count = names_.whole_number(written, block.round, block.parent);
    Indices used;
    collect_variables(block.count, used);
    for (const std::size_t count : used) model_.variables[count].is_count = true;
  }
  for (std::size_t index = 0; index < model_.variables.size(); ++index) {
    Variable& value = model_.variables[index];
    if (value.role == Role::value && !value.list) value.list = model_.loop_of(value.block);
    if (value.role == Role::value && value.list) {
      model_.blocks[*value.list].columns.push_back(index);
      value.list_length = model_.count_values(index);
    }
    // In solution(A[n], n), the argument repeats the length.
    for (std::size_t length = 0; length < index; ++length) {
      if (model_.variables[length].role != Role::length || model_.variables[length].name != value.name) continue;
      model_.rules.push_back({value.name + " == len(...)", value.place});
      add_check({variable(length), Relation::equal, variable(index), model_.rules.size() - 1}, index);
    }
  }
}

// A round of `until 0 0:` must not begin with that line.
void Binder::avoid_last_line(const Block& until) {
  Expression distance = constant(0);
  std::size_t at = 0;
  for (const std::string& word : until.last_line) {
    const Node& node = until.body[at++];
    std::int64_t number = 0;
    if (node.kind != Node::Kind::value || model_.variables[node.index].role != Role::value ||
        model_.variables[node.index].element != Element::integer ||
        std::from_chars(word.data(), word.data() + word.size(), number).ptr != word.data() + word.size()) {
      return;
    }
    const Expression offset = combined(Operation::add, variable(node.index), constant(-Wide{number}));
    distance = combined(Operation::add, std::move(distance), combined(Operation::abs, offset));
  }
  if (at == 0 || until.body[at].kind != Node::Kind::line_end) return;
  model_.rules.push_back({"until " + printable(joined(until.last_line, " ")) + ":", until.place});
  add_check({constant(1), Relation::at_most, std::move(distance), model_.rules.size() - 1}, until.body[at - 1].index);
}

std::size_t Binder::add_check(Comparison comparison, std::size_t checker) {
  const std::size_t index = model_.comparisons.size();
  if (index >= most_comparisons) fail_too_many_rules(draft_, model_.rules[comparison.rule].place);
  comparison.block = model_.variables[checker].block;
  collect_variables(comparison.left, comparison.variables);
  collect_variables(comparison.right, comparison.variables);
  model_.comparisons.push_back(std::move(comparison));
  model_.variables[checker].checks.push_back(index);
  return index;
}

void Binder::pair_up(const Binding& binding) {
  Variable& last = model_.variables[binding.last];
  for (const std::size_t earlier : binding.paired) {
    if (!has(last.paired, earlier)) last.paired.push_back(earlier);
    model_.variables[earlier].is_recalled = last.is_recalled = true;
  }
}

void Binder::bind_comparison(const WrittenComparison& written) {
  const auto depth_of = [&](const Formula& formula) {
    int depth = 0;
    for (const Binding& binding : names_.bindings({&formula})) {
      depth = std::max(depth, model_.blocks[model_.variables[binding.last].block].depth);
    }
    return depth;
  };
  std::vector<const Formula*> names;
  collect_names(written.left, names);
  collect_names(written.right, names);
  // 1 <= A <= N says nothing of N where A is empty.
  if (written.through &&
      (names.empty() || depth_of(*written.through) > std::max(depth_of(written.left), depth_of(written.right)))) {
    return;
  }
  const std::vector<Binding> bindings = names_.bindings({&written.left, &written.right});
  if (bindings.empty() && !written.through) {
    draft_.file.fail(written.left.place,
                     names.empty()
                         ? Text("수끼리만 비교하고 있습니다", "this compares only numbers")
                         : Text("이 이름들은 입력에 함께 나오지 않습니다", "these names never occur together"));
  }
  for (const Binding& binding : bindings) {
    pair_up(binding);
    const auto word_of = [&](const Formula& side) {
      const bool is_word = side.kind == Formula::Kind::name &&
                           model_.variables[binding.variables.at(side.name)].element == Element::word;
      return is_word ? std::optional(binding.variables.at(side.name)) : std::nullopt;
    };
    if (const auto left = word_of(written.left), right = word_of(written.right);
        left && right && left != right && written.sign == Sign::unequal && binding.recalled.empty() &&
        binding.paired.empty()) {
      model_.variables[binding.last].differs_from.push_back(model_.comparisons.size());
      model_.comparisons.push_back({constant(0), Relation::unequal, constant(1), written.rule, 0, {*left, *right}});
      continue;
    }
    Fraction left = names_.lowered(written.left, binding);
    Fraction right = names_.lowered(written.right, binding);
    static_cast<void>(align(left, right));
    if (written.sign == Sign::less) left.numerator = combined(Operation::add, std::move(left.numerator), constant(1));
    const Relation relation = written.sign == Sign::equal     ? Relation::equal
                              : written.sign == Sign::unequal ? Relation::unequal
                                                              : Relation::at_most;
    const std::size_t index = add_check({left.numerator, relation, right.numerator, written.rule}, binding.last);
    if (binding.recalled.empty()) continue;
    const std::size_t block = model_.variables[binding.recalled[0]].block;
    for (const std::size_t recalled : binding.recalled) {
      if (model_.variables[recalled].block != block) {
        draft_.file.fail(written.left.place, Text("비교 하나에 앞의 목록을 둘 이상 쓸 수 없습니다",
                                                  "one comparison cannot range over two earlier lists"));
      }
      model_.variables[recalled].is_recalled = true;
    }
    model_.comparisons[index].recalled = binding.recalled;
    model_.blocks[model_.common_block(block, model_.variables[binding.last].block)].forgets.push_back(index);
  }
}

void Binder::bind() {
  read_kinds();
  for (WrittenComparison& written : draft_.comparisons) {
    for (Formula* formula : {&written.left, &written.right, written.through ? &*written.through : nullptr}) {
      if (formula == nullptr) continue;
      respell_lengths(*formula);
      add_totals(*formula, written.chain, written.rule);
    }
  }
  std::size_t next = 0;
  number_variables(0, next);
  bind_counts();
  for (const Block& block : model_.blocks) avoid_last_line(block);
  for (const WrittenPattern& pattern : draft_.patterns) bind_pattern(pattern);
  bind_terms();
  for (const WrittenComparison& comparison : draft_.comparisons) bind_comparison(comparison);
  for (const WrittenProperty& property : draft_.properties) bind_property(property);
}

void bind_rules(Draft& draft) { Binder(draft).bind(); }

}  // namespace semo::app::format
