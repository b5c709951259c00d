#include "src/matching/canonical_order.hpp"

#include <algorithm>

#include "src/kernel/gmp_words.hpp"
#include "src/kernel/hash.hpp"

namespace semo::matching {
namespace {

void refine(const Graph& graph, Labels& labels) {
  const Weights* weights = graph.weights().get();
  Labels next(graph.size());
  for (int round = 0; round < 3; ++round, labels.swap(next)) {
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
      std::uint64_t around = 0;
      for (Vertex at = 0; at < graph.degree(vertex); ++at) {
        const std::uint64_t weight =
            weights != nullptr ? kernel::to_word(weights->pairs[graph.edge_numbers(vertex)[at]]) : 1;
        around += kernel::hash_with(labels[graph.neighbours(vertex)[at]], weight);
      }
      next[vertex] = kernel::hash_with(kernel::hash_with(labels[vertex], 0), around);
    }
  }
}

}  // namespace

Labels refined_labels(const Graph& graph) {
  Labels labels(graph.size());
  refine(graph, labels);
  return labels;
}

Vertex rare_vertex(const Labels& labels, std::size_t least) {
  Labels sorted = labels;
  std::sort(sorted.begin(), sorted.end());
  Vertex rarest = no_vertex;
  std::size_t fewest = SIZE_MAX;
  for (auto first = sorted.begin(); first != sorted.end();) {
    const auto last = std::upper_bound(first, sorted.end(), *first);
    if (const auto count = static_cast<std::size_t>(last - first); count >= least && count < fewest) {
      fewest = count;
      rarest = static_cast<Vertex>(first - sorted.begin());
    }
    first = last;
  }
  if (rarest == no_vertex) return no_vertex;
  return static_cast<Vertex>(std::find(labels.begin(), labels.end(), sorted[rarest]) - labels.begin());
}

std::vector<Vertex> canonical_order(const Graph& graph, Labels labels, Vertex root) {
  Vertex chosen = root;
  for (int round = 0; round < 6 && chosen != no_vertex; ++round, chosen = rare_vertex(labels, 2)) {
    const BreadthFirstSearch search(graph, chosen);
    for (const Vertex vertex : search.order) {
      std::uint64_t before = 0;
      for (const Vertex other : graph.neighbours(vertex)) {
        if (search.distances[other] < search.distances[vertex]) before += labels[other];
      }
      labels[vertex] = kernel::hash_with(kernel::hash_with(labels[vertex], 0), before);
    }
    refine(graph, labels);
  }
  std::vector<Vertex> order = {root};
  std::vector<bool> is_placed(graph.size());
  is_placed[root] = true;
  for (std::size_t head = 0; head < order.size(); ++head) {
    const auto first = static_cast<std::ptrdiff_t>(order.size());
    for (const Vertex other : graph.neighbours(order[head])) {
      if (!is_placed[other]) order.push_back(other);
      is_placed[other] = true;
    }
    std::stable_sort(order.begin() + first, order.end(), [&](Vertex a, Vertex b) { return labels[a] < labels[b]; });
  }
  return order;
}

Description description_of(const Graph& graph, std::span<const Vertex> order) {
  const Weights* weights = graph.weights().get();
  std::vector<Vertex> ranks(graph.size());
  for (Vertex rank = 0; rank < order.size(); ++rank) ranks[order[rank]] = rank;
  Description description;
  std::vector<std::pair<Vertex, Vertex>> around;
  for (const Vertex vertex : order) {
    around.clear();
    for (Vertex at = 0; at < graph.degree(vertex); ++at) around.emplace_back(ranks[graph.neighbours(vertex)[at]], at);
    std::sort(around.begin(), around.end());
    description.first.push_back(no_vertex);
    if (weights != nullptr && !weights->scales.empty())
      description.second.push_back(weights->scales[graph.origin(vertex)]);
    for (const auto& [rank, at] : around) {
      description.first.push_back(rank);
      if (weights != nullptr) description.second.push_back(weights->pairs[graph.edge_numbers(vertex)[at]]);
    }
  }
  return description;
}

}  // namespace semo::matching
