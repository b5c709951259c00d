// distinct(A), tree(N, u, v) and their kin.

#include <algorithm>

#include "core/format/reading/binder.hpp"

namespace semo::app::format {

// The variables that the arguments from `first` on name, for each list where they stand side by side.
std::vector<Indices> Binder::columns(const WrittenProperty& written, std::size_t first) {
  const Formula& head = written.arguments[first];
  std::vector<const Formula*> names;
  for (std::size_t at = first; at < written.arguments.size(); ++at) {
    static_cast<void>(names_.places_of(written.arguments[at]));
    names.push_back(&written.arguments[at]);
  }
  if (names.size() == 1 && draft_.rows.contains(head.name)) return {draft_.rows.at(head.name)};
  std::vector<Indices> all;
  for (const Binding& binding : names_.bindings(names)) {
    pair_up(binding);
    Indices members;
    for (const Formula* name : names) {
      const std::size_t member = binding.variables.at(name->name);
      const Variable& last = model_.variables[binding.last];
      const bool is_beside = model_.variables[member].block == last.block || has(binding.paired, member);
      if (is_beside && last.list && last.role == Role::value && !has(members, member)) members.push_back(member);
    }
    if (members.size() == names.size()) all.push_back(std::move(members));
  }
  if (all.empty()) {
    draft_.file.fail(head.place,
                     say("{}에는 목록이나, 한 블록에서 함께 반복되는 서로 다른 이름이 필요합니다",
                         "{} needs a list, or different names that one block repeats together", written.name));
  }
  return all;
}

void Binder::add_distinct(Indices members, bool is_unordered, std::size_t rule) {
  std::sort(members.begin(), members.end());
  for (const std::size_t member : members) {
    if (members.size() > 1 && model_.variables[member].element == Element::word &&
        model_.variables[member].block != model_.variables[members.back()].block) {
      draft_.file.fail(model_.rules[rule].place, Text("함께 비교할 단어는 한 블록에 있어야 합니다",
                                                      "words that go together must be in one block"));
    }
    model_.variables[member].distincts.push_back(model_.distincts.size());
  }
  model_.distincts.push_back({std::move(members), is_unordered, rule});
}

void Binder::limit_to(std::size_t index, Wide first, const Expression& count, std::size_t rule) {
  add_check({constant(first), Relation::at_most, variable(index), rule}, index);
  add_check({variable(index), Relation::at_most, combined(Operation::add, count, constant(first - 1)), rule}, index);
}

void Binder::bind_graph(const WrittenProperty& written, std::size_t from, std::size_t to) {
  const std::size_t last = std::max(from, to);
  if (written.name == "simple" || written.name == "acyclic") {
    add_check({variable(from), Relation::unequal, variable(to), written.rule}, last);
  }
  if (written.name == "simple") return add_distinct({from, to}, true, written.rule);
  Graph graph{.kind = Graph::Kind::acyclic, .from = from, .to = to, .rule = written.rule};
  if (written.name != "acyclic") {
    graph.kind = written.name == "tree" ? Graph::Kind::tree : Graph::Kind::connected;
    const Block& edges = model_.blocks[*model_.variables[std::min(from, to)].list];
    Formula vertices = written.arguments[0];
    respell_lengths(vertices);
    graph.vertices = names_.whole_number(vertices, edges.round, edges.parent);
    // With 0 <= u < N there can be no vertex N, so the vertices count from 0.
    const auto states = [&](const Expression& left, const Expression& right) {
      return std::any_of(model_.comparisons.begin(), model_.comparisons.end(), [&](const Comparison& stated) {
        return stated.relation == Relation::at_most && stated.left == left && stated.right == right;
      });
    };
    if (states(constant(0), variable(last)) &&
        (states(combined(Operation::add, variable(last), constant(1)), graph.vertices) ||
         states(variable(last), combined(Operation::subtract, graph.vertices, constant(1))))) {
      graph.first_vertex = 0;
    }
    for (const std::size_t end : {from, to}) limit_to(end, graph.first_vertex, graph.vertices, written.rule);
  }
  for (const std::size_t end : {from, to}) model_.variables[end].graphs.push_back(model_.graphs.size());
  model_.graphs.push_back(std::move(graph));
}

void Binder::bind_property(const WrittenProperty& written) {
  const std::string& name = written.name;
  const Place place = model_.rules[written.rule].place;
  if (name == "boolean") return;
  const bool has_vertices = name == "tree" || name == "connected";
  const bool has_edges = has_vertices || name == "simple" || name == "acyclic";
  const auto fail_arguments = [&] {
    draft_.file.fail(place, say("이렇게 적으세요: {}({})", "write this as {}({})", name,
                                has_vertices ? "N, u, v" : (has_edges ? "u, v" : "A")));
  };
  if (has_vertices && written.arguments.size() < 2) fail_arguments();
  for (Indices members : columns(written, has_vertices ? 1 : 0)) {
    if (has_edges && members.size() > 2 && draft_.rows.contains(written.arguments.back().name)) members.resize(2);
    if (name != "distinct" && members.size() != (has_edges ? 2 : 1)) fail_arguments();
    for (const std::size_t member : members) {
      if ((has_edges || name == "permutation") && model_.variables[member].element != Element::integer) {
        draft_.file.fail(place, say("{}에는 정수가 필요합니다", "{} needs whole numbers", name));
      }
    }
    if (has_edges) {
      bind_graph(written, members[0], members[1]);
    } else if (name == "sorted") {
      model_.variables[members[0]].sorted = written.rule;
    } else {
      add_distinct(members, false, written.rule);
    }
    if (name != "permutation") continue;
    const Expression length = model_.variables[members[0]].list_length;
    Indices used;
    collect_variables(length, used);
    const std::size_t outside = model_.blocks[*model_.variables[members[0]].list].parent;
    const auto is_inside = [&](std::size_t index) { return !model_.encloses(model_.variables[index].block, outside); };
    const Interval known = evaluate(length, Values(model_.variables.size(), Interval::only(2)));
    if (known.low != known.high || std::any_of(used.begin(), used.end(), is_inside)) {
      draft_.file.fail(
          place, Text("순열의 길이는 미리 정해져 있어야 합니다", "a permutation's length must be known before it"));
    }
    limit_to(members[0], 1, length, written.rule);
  }
}

}  // namespace semo::app::format
