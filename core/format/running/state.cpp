#include "core/format/running/state.hpp"

#include <algorithm>

namespace semo::app::format {
namespace {

// A search for a legal value may take this many steps, and a few more for each value that has been kept.
constexpr std::int64_t first_search_steps = 20'000;
constexpr std::int64_t search_steps_a_value = 200;

}  // namespace

State::State(const Model& model)
    : model_(model),
      values_(model.ranges),
      columns_(model.variables.size()),
      tuples_(model.distincts.size()),
      prefixes_(model.distincts.size()),
      edges_(model.graphs.size()),
      search_steps_(first_search_steps) {
  const auto link = [&](std::size_t first, std::size_t second) {
    const bool are_numbers = model.variables[second].element != Element::word;
    if (are_numbers && model.variables[first].block == model.variables[second].block) columns_[first].partner = second;
  };
  for (const Distinct& distinct : model.distincts) {
    if (distinct.members.size() == 1) columns_[distinct.members[0]].is_distinct = true;
    for (std::size_t at = 1; at < distinct.members.size(); ++at) link(distinct.members[at - 1], distinct.members[at]);
  }
  for (const Graph& graph : model.graphs) link(std::min(graph.from, graph.to), std::max(graph.from, graph.to));
}

bool State::spend() { return --search_steps_ > 0; }

void State::begin_round(std::size_t index, Wide round) {
  const Block& block = model_.blocks[index];
  if (block.is_loop()) values_[block.round] = Interval::only(round);
  for (const std::size_t running : block.restarts) values_[running] = Interval::only(0);
  for (const std::size_t check : block.forgets) {
    Recall& recall = recalls_[check] = Recall();
    recall.first = recall.scanned = columns_[model_.comparisons[check].recalled[0]].history.size();
  }
}

bool State::may_go_on(const Block& until) const {
  return std::all_of(until.going_on.begin(), until.going_on.end(), [&](std::size_t index) {
    const Comparison& guide = model_.comparisons[index];
    return may_hold(guide.left, guide.relation, guide.right, values_);
  });
}

void State::arrive(std::size_t index) {
  const std::size_t row = columns_[index].history.size();
  for (const std::size_t earlier : model_.variables[index].paired) {
    Column& column = columns_[earlier];
    if (row >= column.history.size()) continue;
    column.key = column.history[row];
    values_[earlier] = Interval::only(column.key);
  }
}

State::Recall& State::scanned(std::size_t check) {
  Recall& recall = recalls_[check];
  const Comparison& comparison = model_.comparisons[check];
  const std::vector<std::int64_t>& history = columns_[comparison.recalled[0]].history;
  for (; recall.scanned < history.size(); ++recall.scanned) {
    const std::int64_t value = history[recall.scanned];
    recall.extremes = {std::min<Wide>(recall.extremes.low, value), std::max<Wide>(recall.extremes.high, value)};
    if (comparison.relation == Relation::unequal) recall.all.insert(value);
  }
  return recall;
}

namespace {

// Whether the comparison has one recalled variable, alone on its side but for a number that is added or multiplied.
bool is_decided_by_extremes(const Comparison& comparison) {
  if (comparison.recalled.size() > 1) return false;
  Indices left;
  Indices right;
  collect_variables(comparison.left, left);
  collect_variables(comparison.right, right);
  const std::size_t recalled = comparison.recalled[0];
  if (has(left, recalled) && has(right, recalled)) return false;
  const Expression* side = has(left, recalled) ? &comparison.left : &comparison.right;
  while ((side->operation == Operation::add || side->operation == Operation::multiply) &&
         side->operands[1].is_constant()) {
    side = side->operands.data();
  }
  return side->is_variable();
}

}  // namespace

Interval State::range_of(std::size_t index) {
  const Variable& value = model_.variables[index];
  Column& column = columns_[index];
  bool is_as_before = column.range.has_value();
  column.known.resize(value.known.size());
  for (std::size_t at = 0; at < value.known.size(); ++at) {
    if (column.known[at] == values_[value.known[at]]) continue;
    column.known[at] = values_[value.known[at]];
    is_as_before = false;
  }
  if (!is_as_before) {
    for (const std::size_t unknown : value.unknown) values_[unknown] = model_.ranges[unknown];
    bool is_possible = true;
    // The second pass lets what one comparison has found reach those before it.
    for (std::size_t pass = 0; pass < (value.steps.size() > 1 ? 2U : 1U); ++pass) {
      for (const std::size_t step : value.steps) {
        const Comparison& comparison = model_.comparisons[step];
        is_possible = is_possible && narrow(comparison.left, comparison.relation, comparison.right, values_);
      }
    }
    column.range = is_possible ? values_[index] : Interval{1, 0};
    for (std::size_t at = 0; at < value.known.size(); ++at) values_[value.known[at]] = column.known[at];
  }
  if (recalls_.empty()) return *column.range;
  values_[index] = *column.range;
  for (const std::size_t check : value.checks) {
    const Comparison& comparison = model_.comparisons[check];
    if (comparison.recalled.size() != 1 || scanned(check).extremes.empty()) continue;
    for (const Wide extreme : {scanned(check).extremes.low, scanned(check).extremes.high}) {
      values_[comparison.recalled[0]] = Interval::only(extreme);
      if (!narrow(comparison.left, comparison.relation, comparison.right, values_)) return {1, 0};
    }
  }
  return values_[index];
}

Interval State::range_of_both(std::size_t first, std::size_t second) {
  const Interval one = range_of(first);
  if (one.empty()) return one;
  for (std::size_t between = first + 1; between < second; ++between) values_[between] = model_.ranges[between];
  values_[first] = one;
  arrive(second);
  const Interval other = range_of(second);
  return other.empty() ? other : Interval{std::min(one.low, other.low), std::max(one.high, other.high)};
}

bool State::holds_for_recalled(std::size_t check) {
  const Comparison& comparison = model_.comparisons[check];
  const Recall& recall = scanned(check);
  if (recall.extremes.empty()) return true;
  const auto holds = [&] { return may_hold(comparison.left, comparison.relation, comparison.right, values_); };
  const std::size_t first = comparison.recalled[0];
  if (is_decided_by_extremes(comparison)) {
    const auto holds_at = [&](Wide value) {
      values_[first] = Interval::only(value);
      return holds();
    };
    if (comparison.relation != Relation::unequal)
      return holds_at(recall.extremes.low) && holds_at(recall.extremes.high);
    values_[first] = recall.extremes;
    Values equal = values_;
    if (!narrow(comparison.left, Relation::equal, comparison.right, equal)) return true;
    const Interval culprit = equal[first];
    if (culprit.low == culprit.high) {
      return !recall.all.contains(static_cast<std::int64_t>(culprit.low)) || holds_at(culprit.low);
    }
  }
  for (std::size_t row = recall.first; row < recall.scanned; ++row) {
    for (const std::size_t recalled : comparison.recalled) {
      values_[recalled] = Interval::only(columns_[recalled].history[row]);
    }
    --search_steps_;
    if (!holds()) return false;
  }
  return true;
}

std::optional<Breach> State::check_comparisons(std::size_t index) {
  for (const std::size_t check : model_.variables[index].checks) {
    const Comparison& comparison = model_.comparisons[check];
    const bool holds = comparison.recalled.empty()
                           ? may_hold(comparison.left, comparison.relation, comparison.right, values_)
                           : holds_for_recalled(check);
    if (!holds) return Breach{comparison.rule, &comparison.variables};
  }
  return std::nullopt;
}

bool State::allows(std::size_t first, std::int64_t one, std::size_t second, std::int64_t other) {
  for (std::size_t between = first + 1; between < second; ++between) values_[between] = model_.ranges[between];
  values_[first] = Interval::only(one);
  values_[second] = Interval::only(other);
  arrive(second);
  return !check_comparisons(first) && !check_comparisons(second);
}

std::optional<Breach> State::propose(std::size_t index, Wide value) {
  values_[index] = Interval::only(value);
  Column& column = columns_[index];
  column.key = static_cast<std::int64_t>(value);
  if (const std::optional<Breach> breach = check_comparisons(index)) return breach;
  const std::optional<std::size_t>& sorted = model_.variables[index].sorted;
  if (sorted && column.position > 0 && value < column.previous) return Breach{*sorted};
  return check_lists(index);
}

std::optional<Breach> State::propose_word(std::size_t index, const std::string& word) {
  values_[index] = Interval::only(static_cast<Wide>(word.size()));
  columns_[index].key = word_numbers_.try_emplace(word, word_numbers_.size()).first->second;
  if (const std::optional<Breach> breach = check_comparisons(index)) return breach;
  for (const std::size_t check : model_.variables[index].differs_from) {
    const Comparison& words = model_.comparisons[check];
    if (columns_[words.variables[0]].key == columns_[words.variables[1]].key) return Breach{words.rule};
  }
  return check_lists(index);
}

std::optional<Breach> State::keep(std::size_t index) {
  const Variable& value = model_.variables[index];
  Column& column = columns_[index];
  add_to_lists(index);
  column.previous = column.key;
  ++column.position;
  search_steps_ += search_steps_a_value;
  if (value.is_recalled) column.history.push_back(static_cast<std::int64_t>(values_[index].low));
  for (const Term& term : value.terms) {
    const Interval amount = evaluate(term.amount, values_);
    if (amount.empty()) return Breach{term.rule};
    values_[term.running] = Interval::only(plus(values_[term.running].low, amount.low));
  }
  return std::nullopt;
}

std::optional<Breach> State::settle(std::size_t total) {
  values_[total] = values_[total + 1];  // Its running sum is the next variable.
  return check_comparisons(total);
}

}  // namespace semo::app::format
