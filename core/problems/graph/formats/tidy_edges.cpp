#include "core/problems/graph/formats/tidy_edges.hpp"

#include <algorithm>
#include <bit>

#include "core/counting/subject.hpp"
#include "core/text/unicode.hpp"
#include "src/kernel/hash.hpp"

namespace semo::app {
namespace {

bool is_loop(const matching::Edge& edge) { return edge.from == edge.to; }

// For each edge, the first that has the same two ends.
std::vector<std::uint32_t> first_listings(const std::vector<matching::Edge>& edges) {
  const auto key = [](const matching::Edge& edge) {
    return std::uint64_t{std::min(edge.from, edge.to)} << 32 | std::max(edge.from, edge.to);
  };
  constexpr std::uint32_t vacant = UINT32_MAX;
  std::vector<std::uint32_t> table(std::bit_ceil(2 * edges.size() + 2), vacant);
  const int shift = 64 - std::countr_zero(table.size());
  std::vector<std::uint32_t> first(edges.size());
  for (std::uint32_t index = 0; index < edges.size(); ++index) {
    auto slot = static_cast<std::size_t>(key(edges[index]) * kernel::golden_ratio >> shift);
    while (table[slot] != vacant && key(edges[table[slot]]) != key(edges[index]))
      slot = (slot + 1) & (table.size() - 1);
    if (table[slot] == vacant) table[slot] = index;
    first[index] = table[slot];
  }
  return first;
}

bool has_both_directions(const std::vector<matching::Edge>& edges, const std::vector<std::uint32_t>& first) {
  std::vector<bool> is_reversed(edges.size());
  std::size_t unanswered = 0;
  for (std::size_t index = 0; index < edges.size(); ++index) {
    if (is_loop(edges[index])) continue;
    if (first[index] == index) {
      ++unanswered;
      continue;
    }
    if (edges[index].from == edges[first[index]].from || is_reversed[first[index]]) return false;
    is_reversed[first[index]] = true;
    --unanswered;
  }
  return unanswered == 0;
}

Message edge_text(const LabelledGraph& graph, std::size_t edge) {
  return verbatim(in_quotes(graph.label(graph.edges[edge].from) + " " + graph.label(graph.edges[edge].to)));
}

void refuse_repeats(const LabelledGraph& graph, const std::vector<std::uint32_t>& first, const GraphReading& reading,
                    const EdgePlace& place_of) {
  const bool is_symmetric = has_both_directions(graph.edges, first);
  for (std::size_t index = 0; index < first.size(); ++index) {
    if (first[index] == index || is_loop(graph.edges[index])) continue;
    if (is_symmetric && (graph.weights.empty() || graph.weights[index] == graph.weights[first[index]])) continue;
    const std::uint64_t line = place_of(first[index]).line;
    const Message where = line == place_of(index).line ? Text("이 줄", "this line") : say("{}번째 줄", "line {}", line);
    reading.fail(
        place_of(index),
        say("{0} 간선이 {1}에도 있습니다{2}. 서로 다른 간선이라면 {3} 설정을 쓰고, 아니라면 하나를 지우세요",
            "the edge {0} is listed twice, first on {1}{2}; if they are two edges, use {3}, and else remove one",
            edge_text(graph, index), where,
            is_symmetric ? Text("(가중치가 다릅니다)", " with another weight") : Text("", ""),
            reading.host.terms->parallel_edges));
  }
}

void note_loops(const LabelledGraph& graph, const GraphReading& reading, const EdgePlace& place_of) {
  const auto loop = std::find_if(graph.edges.begin(), graph.edges.end(), is_loop);
  if (loop == graph.edges.end()) return;
  const auto index = static_cast<std::size_t>(loop - graph.edges.begin());
  const auto others = std::count_if(loop + 1, graph.edges.end(), is_loop);
  reading.note(place_of(index), say("루프는 어떤 매칭에도 들어갈 수 없어 무시했습니다: {0}{1}",
                                    "ignored the loop {0}{1}, which no matching can use", edge_text(graph, index),
                                    others > 0 ? say(" 외 {}개", " and {} more", others) : Message()));
}

}  // namespace

void tidy_edges(LabelledGraph& graph, const GraphReading& reading, const EdgePlace& place_of) {
  const std::vector<std::uint32_t> first = first_listings(graph.edges);
  const bool allows_parallel = reading.variant.parallel_edges;
  bool repeats = false;
  for (std::size_t index = 0; index < first.size(); ++index) {
    repeats = repeats || (first[index] != index && !is_loop(graph.edges[index]));
  }
  if (repeats && !allows_parallel) refuse_repeats(graph, first, reading, place_of);
  note_loops(graph, reading, place_of);

  std::uint32_t kept = 0;
  graph.has_parallel_edges = repeats && allows_parallel;
  for (std::size_t index = 0; index < first.size(); ++index) {
    if (is_loop(graph.edges[index]) || (first[index] != index && !allows_parallel)) continue;
    if (!graph.weights.empty()) graph.weights[kept].swap(graph.weights[index]);
    graph.edges[kept++] = graph.edges[index];
  }
  graph.edges.resize(kept);
  if (!graph.weights.empty()) graph.weights.resize(kept);
  if (std::all_of(graph.weights.begin(), graph.weights.end(), [](const mpq_class& weight) { return weight == 1; })) {
    graph.weights.clear();
  }
}

std::uint32_t declared_vertices(std::uint64_t count, const GraphReading& reading, Place place) {
  if (count <= most_cells) return static_cast<std::uint32_t>(count);
  reading.fail(
      place,
      say("정점이 {}개인데 한도는 {}개입니다", "this graph has {} vertices, and the limit is {}", count, most_cells),
      Fault::over_limit);
}

}  // namespace semo::app
