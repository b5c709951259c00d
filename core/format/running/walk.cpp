#include "core/format/running/walk.hpp"

#include <algorithm>

#include "core/format/caps.hpp"

namespace semo::app::format {
namespace {

// Variables, `one of`s and `until`s take turns.
inputs::Site site_of(std::size_t index, inputs::Site kind) { return static_cast<inputs::Site>(3 * index) + kind + 1; }

}  // namespace

std::string spelling_of(const Variable& value, Wide number) {
  if (value.element == Element::boolean) return number != 0 ? "true" : "false";
  if (value.decimals == 0 && number >= INT64_MIN && number <= INT64_MAX) {
    return std::to_string(static_cast<std::int64_t>(number));
  }
  int decimals = value.decimals;
  for (; decimals > value.least_decimals && number % 10 == 0; --decimals) number /= 10;
  return digits_of(number, decimals);
}

Walk::Walk(const Model& model, std::int64_t most_rounds)
    : model_(model),
      state_(model),
      other_ends_(model.variables.size()),
      vertices_(model.variables.size()),
      rounds_left_(most_rounds) {
  std::vector<bool> is_an_end(model.variables.size());
  const auto add_edge = [&](std::size_t from, std::size_t to) {
    if (is_an_end[from] || is_an_end[to] || model.variables[from].block != model.variables[to].block) return;
    is_an_end[from] = is_an_end[to] = true;
    other_ends_[std::min(from, to)] = std::max(from, to);
  };
  for (const Graph& graph : model.graphs) add_edge(graph.from, graph.to);
  for (const Distinct& distinct : model.distincts) {
    if (distinct.is_unordered) add_edge(distinct.members[0], distinct.members[1]);
  }
}

void Walk::walk_round(std::size_t block, Wide round) {
  if (--rounds_left_ < 0) fail_count(model_.blocks[block]);
  state_.begin_round(block, round);
  for (const Node& node : model_.blocks[block].body) {
    if (node.kind == Node::Kind::value) {
      walk_value(node.index);
    } else if (node.kind == Node::Kind::loop) {
      walk_loop(node.index);
    } else if (node.kind == Node::Kind::one_of) {
      const auto last = static_cast<std::int64_t>(node.branches.size()) - 1;
      walk_round(node.branches[branch(node, {site_of(node.branches[0], 1), 0, last, inputs::Role::branch})], 1);
    } else {
      mark(node);
    }
  }
}

void Walk::walk_value(std::size_t index) {
  if (model_.variables[index].role == Role::total) return require(state_.settle(index));
  state_.arrive(index);
  if (model_.variables[index].element == Element::word) {
    word(index);
  } else {
    number(index);
  }
  require(state_.keep(index));
}

void Walk::walk_loop(std::size_t index) {
  const Block& block = model_.blocks[index];
  const Interval count = evaluate(block.count, state_.values());
  if (count.empty() || count.low < 0) fail_count(block);
  require(state_.begin_loop(index));
  if (block.kind == Block::Kind::until) {
    std::optional<inputs::Ask> more;
    for (Wide round = 1; goes_on(block, more); ++round) {
      walk_round(index, round);
      more = {site_of(index, 2), 0, state_.may_go_on(block) ? 1 : 0, inputs::Role::more};
      more->length = block.going_on.empty() ? unstated_rounds : open_rounds;
    }
  } else {
    for (Wide round = 1; round <= count.low; ++round) walk_round(index, round);
  }
  loop_ended(block);
  require(state_.end_loop(index));
}

inputs::Ask Walk::ask_for(std::size_t index) {
  const Variable& value = model_.variables[index];
  inputs::Ask ask{.site = site_of(index, 0),
                  .role = value.is_count ? inputs::Role::count : inputs::Role::value,
                  .name = value.name,
                  .index = state_.position(index),
                  .length = state_.length(index)};
  if (other_ends_[index] && ask.index == 0) vertices_[index] = state_.range_of_both(index, *other_ends_[index]);
  const Interval range = other_ends_[index] ? vertices_[index] : state_.range_of(index);
  ask.least = range.empty() ? 1 : static_cast<std::int64_t>(range.low);
  ask.most = range.empty() ? 0 : static_cast<std::int64_t>(range.high);
  if (ask.length == 0) ask.index = 0;
  if (other_ends_[index]) {
    ask.promise = inputs::Promise::edge;
  } else if (value.sorted) {
    ask.promise = state_.is_distinct(index) ? inputs::Promise::increasing : inputs::Promise::sorted;
  } else if (state_.is_distinct(index)) {
    ask.promise = inputs::Promise::distinct;
  }
  return ask;
}

inputs::Ask Walk::ask_for_other_end(inputs::Ask first, std::size_t second) const {
  first.site = site_of(second, 0);
  first.name = model_.variables[second].name;
  first.promise = inputs::Promise::other_end;
  return first;
}

const inputs::Pattern* Walk::pattern_of(std::size_t index) {
  const WordPattern& written = model_.variables[index].pattern;
  std::vector<Wide> counts;
  for (const Expression& count : written.counts) {
    const Interval value = evaluate(count, state_.values());
    if (value.empty() || value.low < 0) return nullptr;
    counts.push_back(value.low);
  }
  CachedPattern& cached = patterns_[index];
  if (!cached.pattern || cached.counts != counts) {
    cached.pattern.emplace(written.source(counts));
    cached.counts = std::move(counts);
  }
  return cached.pattern->error() ? nullptr : &*cached.pattern;
}

inputs::Pattern::Word Walk::bounds_of_word(std::size_t index) {
  const Variable& value = model_.variables[index];
  Interval lengths = state_.range_of(index);
  if (lengths.empty()) lengths = model_.ranges[index];
  return {site_of(index, 0), value.name, static_cast<std::int64_t>(lengths.low),
          static_cast<std::int64_t>(lengths.high), value.pattern.has_blanks};
}

bool Walk::is_quoted(const Variable& value) const {
  return model_.signature && model_.signature->parameters[value.parameter].element == Element::word;
}

}  // namespace semo::app::format
