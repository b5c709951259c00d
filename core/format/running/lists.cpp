// What a whole list must keep, and the search for a value that keeps it.

#include <algorithm>
#include <numeric>

#include "core/format/caps.hpp"
#include "core/format/running/state.hpp"

namespace semo::app::format {
namespace {

// Kahn's algorithm.
bool has_cycle(const std::vector<std::pair<std::int64_t, std::int64_t>>& arcs) {
  struct Vertex {
    std::size_t entering = 0;
    std::vector<Vertex*> next;
  };
  std::unordered_map<std::int64_t, Vertex> vertices;
  for (const auto& [from, to] : arcs) {
    Vertex& head = vertices[to];
    ++head.entering;
    vertices[from].next.push_back(&head);
  }
  std::vector<Vertex*> free;
  for (auto& [number, vertex] : vertices) {
    if (vertex.entering == 0) free.push_back(&vertex);
  }
  for (std::size_t at = 0; at < free.size(); ++at) {
    for (Vertex* next : free[at]->next) {
      if (--next->entering == 0) free.push_back(next);
    }
  }
  return free.size() < vertices.size();
}

std::size_t last_end(const Graph& graph) { return std::max(graph.from, graph.to); }

}  // namespace

std::optional<Breach> State::begin_loop(std::size_t block) {
  for (const std::size_t index : model_.blocks[block].columns) {
    Column& column = columns_[index];
    const Variable& value = model_.variables[index];
    for (std::size_t inner = value.block; inner != block; inner = model_.blocks[inner].parent) {
      if (model_.blocks[inner].is_loop()) values_[model_.blocks[inner].round] = {1, open_rounds};
    }
    values_[model_.blocks[block].round] = {1, open_rounds};
    const Interval length = evaluate(value.list_length, values_);
    column.position = 0;
    column.length = length.low == length.high && length.low < open_rounds ? static_cast<std::int64_t>(length.low) : 0;
    if (column.skips.size() > 0) column.skips = PairMap();
    for (const std::size_t distinct : value.distincts) {
      if (model_.distincts[distinct].members.back() != index) continue;
      tuples_[distinct] = PairMap();
      prefixes_[distinct] = PairMap();
    }
    for (const std::size_t at : value.graphs) {
      const Graph& graph = model_.graphs[at];
      if (last_end(graph) != index) continue;
      Edges& edges = edges_[at];
      edges.arcs.clear();
      if (graph.kind == Graph::Kind::acyclic) continue;
      const Wide vertices = evaluate(graph.vertices, values_).low;
      if (vertices < 0 || vertices - 1 > length.high || vertices > most_smallest_bytes) return Breach{graph.rule};
      edges.components = static_cast<std::int64_t>(vertices);
      edges.size.assign(static_cast<std::size_t>(vertices), 1);
      edges.parent.resize(edges.size.size());
      std::iota(edges.parent.begin(), edges.parent.end(), 0);
    }
  }
  return std::nullopt;
}

std::optional<Breach> State::end_loop(std::size_t block) {
  for (std::size_t at = 0; at < model_.graphs.size(); ++at) {
    const Graph& graph = model_.graphs[at];
    if (model_.variables[last_end(graph)].list != block) continue;
    const bool is_broken = graph.kind == Graph::Kind::acyclic ? has_cycle(edges_[at].arcs) : edges_[at].components > 1;
    if (is_broken) return Breach{graph.rule};
  }
  return std::nullopt;
}

// One number for the values of all members but the last.
std::int64_t State::prefix_of(std::size_t distinct) {
  const Indices& members = model_.distincts[distinct].members;
  std::int64_t prefix = members.size() == 1 ? 0 : columns_[members[0]].key;
  PairMap& numbers = prefixes_[distinct];
  for (std::size_t at = 1; at + 1 < members.size(); ++at) {
    prefix = numbers.insert({prefix, columns_[members[at]].key}, numbers.size());
  }
  return prefix;
}

State::Pair State::tuple_of(std::size_t distinct) {
  const Distinct& rule = model_.distincts[distinct];
  Pair tuple{prefix_of(distinct), columns_[rule.members.back()].key};
  if (rule.is_unordered && tuple.first > tuple.second) std::swap(tuple.first, tuple.second);
  return tuple;
}

std::optional<std::uint32_t> State::root_of(std::size_t graph, std::int64_t vertex) {
  std::vector<std::uint32_t>& parent = edges_[graph].parent;
  const Wide number = vertex - model_.graphs[graph].first_vertex;
  if (number < 0 || number >= static_cast<Wide>(parent.size())) return std::nullopt;
  auto root = static_cast<std::uint32_t>(number);
  while (parent[root] != root) root = parent[root] = parent[parent[root]];
  return root;
}

// Whether the next edge must join two components.
bool State::must_join(std::size_t at) const {
  const Graph& graph = model_.graphs[at];
  const Column& column = columns_[last_end(graph)];
  if (graph.kind != Graph::Kind::connected) return graph.kind == Graph::Kind::tree;
  return column.length > 0 && column.length - column.position < edges_[at].components;
}

std::optional<Breach> State::check_lists(std::size_t index) {
  for (const std::size_t at : model_.variables[index].distincts) {
    const Distinct& distinct = model_.distincts[at];
    if (distinct.members.back() == index && tuples_[at].find(tuple_of(at))) {
      return Breach{distinct.rule, &distinct.members};
    }
  }
  for (const std::size_t at : model_.variables[index].graphs) {
    const Graph& graph = model_.graphs[at];
    if (last_end(graph) == index && must_join(at) &&
        root_of(at, columns_[graph.from].key) == root_of(at, columns_[graph.to].key)) {
      return Breach{graph.rule};
    }
  }
  return std::nullopt;
}

void State::add_to_lists(std::size_t index) {
  for (const std::size_t at : model_.variables[index].distincts) {
    if (model_.distincts[at].members.back() == index) tuples_[at].insert(tuple_of(at));
  }
  for (const std::size_t at : model_.variables[index].graphs) {
    const Graph& graph = model_.graphs[at];
    if (last_end(graph) != index) continue;
    Edges& edges = edges_[at];
    if (graph.kind == Graph::Kind::acyclic) edges.arcs.emplace_back(columns_[graph.from].key, columns_[graph.to].key);
    std::optional<std::uint32_t> small = root_of(at, columns_[graph.from].key);
    std::optional<std::uint32_t> large = root_of(at, columns_[graph.to].key);
    if (!small || !large || small == large) continue;
    if (edges.size[*small] > edges.size[*large]) std::swap(small, large);
    edges.parent[*small] = *large;
    edges.size[*large] += edges.size[*small];
    --edges.components;
  }
}

// A value that is taken stays taken for as long as this number is the same.
std::int64_t State::context_of(std::size_t index) {
  for (const std::size_t at : model_.variables[index].graphs) {
    const Graph& graph = model_.graphs[at];
    if (last_end(graph) != index || !must_join(at)) continue;
    return INT64_MIN + root_of(at, columns_[std::min(graph.from, graph.to)].key).value_or(0);
  }
  for (const std::size_t at : model_.variables[index].distincts) {
    const Indices& members = model_.distincts[at].members;
    const auto own = std::find(members.begin(), members.end(), index);
    if (own != members.begin()) return *own == members.back() ? prefix_of(at) : columns_[*(own - 1)].key;
  }
  return 0;
}

// Whether the rest of the tuple or the edge can follow the value that has been proposed.
bool State::has_partner(std::size_t index) {
  const std::optional<std::size_t> partner = columns_[index].partner;
  if (!partner) return true;
  for (std::size_t between = index + 1; between < *partner; ++between) values_[between] = model_.ranges[between];
  arrive(*partner);
  const Interval range = range_of(*partner);
  if (range.empty()) return false;
  // The greatest is mostly free, and saves the search.
  return (!propose(*partner, range.high) && has_partner(*partner)) || first_legal(*partner, range);
}

std::optional<std::int64_t> State::first_legal(std::size_t index, Interval range) {
  const std::int64_t context = context_of(index);
  PairMap& skips = columns_[index].skips;
  std::vector<std::int64_t> passed;
  for (Wide next = range.low; spend();) {
    const auto value = static_cast<std::int64_t>(next);
    if (const auto skip = next <= range.high ? skips.find({context, value}) : std::nullopt) {
      passed.push_back(value);
      next = Wide{*skip} + 1;
      continue;
    }
    for (const std::int64_t taken : passed) skips.insert({context, taken}) = static_cast<std::int64_t>(next - 1);
    passed.clear();
    if (next > range.high) break;
    const bool is_refused = propose(index, next).has_value();
    if (!is_refused && has_partner(index)) return value;
    if (!is_refused || check_lists(index)) skips.insert({context, value}) = value;
    ++next;
  }
  return std::nullopt;
}

std::optional<std::int64_t> State::nearest_legal(std::size_t index, std::int64_t value) {
  Interval range = range_of(index);
  const Column& column = columns_[index];
  if (model_.variables[index].sorted) {
    if (column.position > 0) range.low = std::max<Wide>(range.low, column.previous);
    // Leave room for the greater values that must follow.
    if (column.is_distinct && column.length > 0) range.high -= column.length - 1 - column.position;
    // Those that follow are no smaller, so each may take only its share of what a sum has left.
    for (const Term& term : model_.variables[index].terms) {
      const Wide left = plus(model_.ranges[term.total].high, -values_[term.running].low);
      if (term.amount != variable(index) || model_.ranges[index].low < 0 || column.length == 0) continue;
      const Wide coming = column.length - column.position;
      const Wide steps = column.is_distinct ? coming * (coming - 1) / 2 : 0;
      range.high = std::min(range.high, (left - steps) / coming);
    }
  }
  if (range.empty()) return std::nullopt;
  value = static_cast<std::int64_t>(std::max(range.low, std::min<Wide>(value, range.high)));
  if (!propose(index, value) && has_partner(index)) return value;
  if (const auto later = first_legal(index, {value, range.high})) return later;
  // So that the greatest odd number is reached from an even limit.
  constexpr Wide near = 100;
  for (Wide lower = Wide{value} - 1; lower >= std::max(range.low, value - near) && column.skips.size() == 0; --lower) {
    if (!propose(index, lower) && has_partner(index)) return static_cast<std::int64_t>(lower);
  }
  return first_legal(index, {range.low, value});
}

}  // namespace semo::app::format
