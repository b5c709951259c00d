#include "core/format/reading/guides.hpp"

#include <algorithm>
#include <utility>

#include "core/format/reading/narrowing.hpp"

namespace semo::app::format {
namespace {

Expression operator+(Expression first, Expression second) {
  return combined(Operation::add, std::move(first), std::move(second));
}
Expression operator-(Expression first, Expression second) {
  return combined(Operation::subtract, std::move(first), std::move(second));
}
Expression operator*(Expression first, Expression second) {
  if (second == constant(0)) return second;
  return combined(Operation::multiply, std::move(first), std::move(second));
}

std::size_t add_guide(Model& model, Comparison guide) {
  collect_variables(guide.left, guide.variables);
  collect_variables(guide.right, guide.variables);
  model.comparisons.push_back(std::move(guide));
  return model.comparisons.size() - 1;
}

// Any value of the variable, in terms of what is known in the block `outside`.
Expression seen_from(const Model& model, std::size_t index, std::size_t outside) {
  Expression low = constant(model.ranges[index].low);
  Expression high = constant(model.ranges[index].high);
  std::size_t bounds = 0;
  for (const std::size_t check : model.variables[index].checks) {
    const Comparison& limit = model.comparisons[check];
    const auto is_known = [&](std::size_t other) {
      return other == index || model.encloses(model.variables[other].block, outside);
    };
    if (limit.relation != Relation::at_most || limit.variables.size() < 2 || bounds == 4 ||
        !std::all_of(limit.variables.begin(), limit.variables.end(), is_known)) {
      continue;
    }
    Indices left;
    Indices right;
    collect_variables(limit.left, left);
    collect_variables(limit.right, right);
    if (has(left, index) && has(right, index)) continue;
    ++bounds;
    if (limit.right == variable(index)) low = combined(Operation::max, std::move(low), limit.left);
    if (limit.left == variable(index)) high = combined(Operation::min, std::move(high), limit.right);
    if (limit.left == variable(index) + constant(1)) {
      high = combined(Operation::min, std::move(high), limit.right - constant(1));
    }
  }
  Expression any;
  any.operation = Operation::between;
  any.operands = {std::move(low), std::move(high)};
  return any;
}

// The same for every variable that is not known there: each round may give it another value.
Expression loosened(const Model& model, Expression expression, std::size_t outside) {
  if (expression.is_variable() && !model.encloses(model.variables[expression.variable].block, outside)) {
    return seen_from(model, expression.variable, outside);
  }
  for (Expression& operand : expression.operands) operand = loosened(model, std::move(operand), outside);
  return expression;
}

// What the nodes of a block add to a sum, from the node `first` on.
Expression added_by(const Model& model, std::size_t total, std::size_t block, std::size_t first = 0) {
  Expression sum = constant(0);
  for (std::size_t at = first; at < model.blocks[block].body.size(); ++at) {
    const Node& node = model.blocks[block].body[at];
    if (node.kind == Node::Kind::value) {
      for (const Term& term : model.variables[node.index].terms) {
        if (term.total == total) sum = std::move(sum) + term.amount;
      }
    } else if (node.kind == Node::Kind::loop) {
      sum =
          std::move(sum) + model.blocks[node.index].count * loosened(model, added_by(model, total, node.index), block);
    } else if (node.kind == Node::Kind::one_of) {
      Interval any{infinity, -infinity};
      for (const std::size_t branch : node.branches) {
        const Interval added = evaluate(added_by(model, total, branch), model.ranges);
        any = {std::min(any.low, added.low), std::max(any.high, added.high)};
      }
      sum = std::move(sum) + any_of(any);
    }
  }
  return sum;
}

std::size_t node_of(const Model& model, std::size_t block, Node::Kind kind, std::size_t index) {
  const std::vector<Node>& body = model.blocks[block].body;
  const auto is_it = [&](const Node& node) {
    return (node.kind == kind && node.index == index) || (kind == Node::Kind::loop && has(node.branches, index));
  };
  return static_cast<std::size_t>(std::find_if(body.begin(), body.end(), is_it) - body.begin());
}

// What is still to be added to a sum when the interpreter comes to a variable.
Expression still_to_add(const Model& model, std::size_t total, std::size_t index) {
  std::size_t block = model.variables[index].block;
  Expression sum = added_by(model, total, block, node_of(model, block, Node::Kind::value, index));
  for (; block != model.variables[total].block; block = model.blocks[block].parent) {
    const Block& inner = model.blocks[block];
    if (inner.is_loop()) {
      Expression rounds =
          inner.kind == Block::Kind::until ? inner.count - constant(1) : inner.count - variable(inner.round);
      sum = std::move(sum) + std::move(rounds) * loosened(model, added_by(model, total, block), inner.parent);
    }
    sum = std::move(sum) +
          added_by(model, total, inner.parent, node_of(model, inner.parent, Node::Kind::loop, block) + 1);
  }
  return sum;
}

std::vector<Term> one_term_a_sum(const Model& model) {
  std::vector<Term> terms;
  for (const Variable& value : model.variables) {
    for (const Term& term : value.terms) {
      const auto is_same = [&](const Term& known) { return known.total == term.total; };
      if (std::none_of(terms.begin(), terms.end(), is_same)) terms.push_back(term);
    }
  }
  return terms;
}

// How many values the variable can take in one list.
Expression choices_in_list(const Model& model, std::size_t index, std::size_t outside) {
  Expression any = seen_from(model, index, outside);
  return std::move(any.operands[1]) - std::move(any.operands[0]) + constant(1);
}

// A guide on the length of the variable's list, which `build` makes from it and from the block around the list.
template <class Build>
void guide_list(Model& model, std::size_t index, std::size_t rule, const Build& build) {
  const std::size_t outside = model.blocks[*model.variables[index].list].parent;
  Comparison guide = build(loosened(model, model.variables[index].list_length, outside), outside);
  guide.rule = rule;
  guide.block = outside;
  add_guide(model, std::move(guide));
}

void guide_distinct(Model& model, const Distinct& distinct) {
  const auto is_word = [&](std::size_t member) { return model.variables[member].element == Element::word; };
  if (std::any_of(distinct.members.begin(), distinct.members.end(), is_word)) return;
  guide_list(model, distinct.members.back(), distinct.rule, [&](Expression length, std::size_t outside) {
    Expression room = constant(1);
    for (const std::size_t member : distinct.members) room = std::move(room) * choices_in_list(model, member, outside);
    if (distinct.is_unordered) {
      Expression one = seen_from(model, distinct.members[0], outside);
      Expression other = seen_from(model, distinct.members[1], outside);
      const Expression span = combined(Operation::max, one.operands[1], other.operands[1]) -
                              combined(Operation::min, one.operands[0], other.operands[0]);
      room = combined(Operation::min, std::move(room),
                      combined(Operation::divide, span * (span + constant(1)), constant(2)));
    }
    return Comparison{std::move(length), Relation::at_most, combined(Operation::max, std::move(room), constant(0))};
  });
}

// A list must be empty while no round can keep one of its comparisons, such as u != v with one vertex.
void guide_rounds(Model& model, std::size_t index, std::size_t check) {
  const Comparison inner = model.comparisons[check];
  const Block& loop = model.blocks[inner.block];
  if (!loop.is_loop() || !inner.recalled.empty() || inner.variables.size() < 2 || !model.variables[index].list) return;
  Expression left = loosened(model, inner.left, loop.parent);
  Expression right = loosened(model, inner.right, loop.parent);
  Expression slack = std::move(right) - std::move(left);
  if (inner.relation == Relation::unequal) slack = combined(Operation::abs, std::move(slack)) - constant(1);
  Expression rounds = combined(Operation::min, loop.count, constant(1));
  add_guide(model, {std::move(rounds), Relation::at_most,
                    combined(Operation::max, std::move(slack) + constant(1), constant(0)), inner.rule, loop.parent});
}

}  // namespace

void add_sum_guides(Model& model) {
  for (const Term& term : one_term_a_sum(model)) {
    const std::size_t scope = model.variables[term.total].block;
    add_guide(model, {variable(term.total), Relation::equal, added_by(model, term.total, scope), term.rule, scope});
    // No term is greater than a sum of terms that are not negative.
    std::vector<Comparison> parts;
    bool may_fall = false;
    for (const Variable& value : model.variables) {
      for (const Term& part : value.terms) {
        if (part.total != term.total) continue;
        may_fall = may_fall || evaluate(part.amount, model.ranges).low < 0;
        if (evaluate(part.amount, model.ranges).is_finite()) continue;
        parts.push_back({part.amount, Relation::at_most, variable(term.total), term.rule, value.block});
      }
    }
    if (may_fall) continue;
    for (Comparison& part : parts) add_guide(model, std::move(part));
  }
}

void add_count_guides(Model& model) {
  for (const Block& block : model.blocks) {
    if (!block.is_loop()) continue;
    model.rules.push_back({"", block.place});
    add_guide(model, {constant(0), Relation::at_most, block.count, model.rules.size() - 1, block.parent});
  }
  for (const Distinct& distinct : model.distincts) guide_distinct(model, distinct);
  for (const Graph& graph : model.graphs) {
    if (graph.kind == Graph::Kind::acyclic) continue;
    guide_list(model, graph.to, graph.rule, [&](Expression edges, std::size_t) {
      const Relation relation = graph.kind == Graph::Kind::tree ? Relation::equal : Relation::at_most;
      return Comparison{graph.vertices - constant(1), relation, std::move(edges)};
    });
  }
  for (std::size_t index = 0; index < model.variables.size(); ++index) {
    for (const std::size_t check : model.variables[index].checks) guide_rounds(model, index, check);
  }
}

void plan_narrowing(Model& model) {
  const std::size_t shared_comparisons = model.comparisons.size();
  const std::vector<Term> terms = one_term_a_sum(model);
  for (std::size_t index = 0; index < model.variables.size(); ++index) {
    const Variable& value = model.variables[index];
    if (value.role != Role::value && value.role != Role::length) continue;
    Indices guides;
    for (const Term& term : terms) {
      const Variable& total = model.variables[term.total];
      if (value.order > total.order || !model.encloses(total.block, value.block)) continue;
      Expression coming = variable(term.running) + still_to_add(model, term.total, index);
      guides.push_back(add_guide(model, {variable(term.total), Relation::equal, std::move(coming), term.rule}));
    }
    plan_variable(model, index, guides, shared_comparisons);
  }
  for (std::size_t block = 0; block < model.blocks.size(); ++block) {
    for (const Term& term : terms) {
      const std::size_t parent = model.blocks[block].parent;
      if (model.blocks[block].kind != Block::Kind::until) continue;
      if (!model.encloses(model.variables[term.total].block, parent)) continue;
      const Wide least = evaluate(added_by(model, term.total, block), model.ranges).low;
      if (least <= 0) continue;
      model.blocks[block].going_on.push_back(
          add_guide(model, {variable(term.running) + constant(least), Relation::at_most,
                            constant(model.ranges[term.total].high), term.rule}));
    }
  }
}

}  // namespace semo::app::format
