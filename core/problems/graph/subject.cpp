#include "core/problems/graph/subject.hpp"

#include <algorithm>
#include <utility>

#include "core/shards/shard.hpp"
#include "core/text/words.hpp"

namespace semo::app {

GraphSubject::GraphSubject(LabelledGraph written)
    : graph_(written.vertex_count, std::move(written.edges), std::move(written.weights)),
      labels_(std::move(written.labels)),
      first_label_(written.first_label) {}

double GraphSubject::bulk() const { return static_cast<double>(std::max(size(), graph_.edges().size() / 2)); }

double GraphSubject::bytes() const {
  const double bytes_an_edge = graph_.weights() ? 160 : 24;
  return bytes_an_edge * static_cast<double>(graph_.edges().size()) +
         static_cast<double>(5 * size() + sizeof(std::string) * labels_.size());
}

std::string GraphSubject::label(matching::Vertex vertex) const {
  return labels_.empty() ? std::to_string(first_label_ + vertex) : labels_[vertex];
}

std::unique_ptr<matching::Plan> GraphSubject::plan(const matching::Question& question,
                                                   std::uint64_t memory_limit) const {
  return matching::choose_plan(graph_, question, memory_limit);
}

std::string GraphSubject::identity() const {
  std::string text;
  for (std::size_t index = 0; index < graph_.edges().size(); ++index) {
    text += formatted("{} {}", graph_.edges()[index].from, graph_.edges()[index].to);
    if (graph_.weights() && !graph_.weights()->given.empty()) text += " " + graph_.weights()->given[index].get_str();
    text += '\n';
  }
  return formatted("{} vertices {}", size(), fingerprint(text));
}

bool GraphSubject::is_unbalanced() const {
  return size() % 2 != 0 || (graph_.is_bipartite() && !graph_.has_equal_colours());
}

std::optional<Message> GraphSubject::why_no_pairs_only() const {
  if (size() % 2 != 0) {
    return say("완전 매칭이 없습니다. 정점이 홀수({}개)입니다",
               "there is no perfect matching: the number of vertices, {}, is odd", size());
  }
  const std::vector<matching::Vertex> alone = unmatched_vertices();
  if (alone.empty()) return std::nullopt;
  return say("완전 매칭이 없습니다. 가장 큰 매칭도 정점 {}개를 남깁니다. 예: {}",
             "there is no perfect matching: the largest leaves {} vertices alone, such as {}", alone.size(),
             labels_of(alone));
}

std::vector<matching::Vertex> GraphSubject::unmatched_vertices() const {
  const matching::Matching partners = matching::maximum_matching(graph_);
  std::vector<matching::Vertex> alone;
  for (matching::Vertex vertex = 0; vertex < partners.size(); ++vertex) {
    if (partners[vertex] == matching::no_vertex) alone.push_back(vertex);
  }
  return alone;
}

std::string GraphSubject::labels_of(const std::vector<matching::Vertex>& vertices) const {
  constexpr std::size_t most_shown = 8;
  std::vector<std::string> labels;
  for (std::size_t at = 0; at < std::min(vertices.size(), most_shown); ++at)
    labels.push_back(excerpt(label(vertices[at]), 1, 30));
  return joined(labels) + (vertices.size() > most_shown ? ", ..." : "");
}

}  // namespace semo::app
