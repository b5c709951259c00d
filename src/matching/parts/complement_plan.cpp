#include "src/matching/parts/complement_plan.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "src/kernel/gmp_words.hpp"
#include "src/kernel/meter.hpp"
#include "src/matching/parts/rows.hpp"
#include "src/matching/sweep/growth.hpp"

namespace semo::matching::parts {
namespace {

Graph complement_of(const Graph& graph) {
  std::vector<Edge> edges;
  std::vector<Vertex> last_neighbour(graph.size(), no_vertex);
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    for (const Vertex other : graph.neighbours(vertex)) last_neighbour[other] = vertex;
    for (Vertex other = 0; other < vertex; ++other) {
      if (last_neighbour[other] != vertex) edges.push_back({other, vertex});
    }
  }
  return {graph.size(), std::move(edges)};
}

/// Time O(n + m), without making the complement.
bool has_connected_complement(const Graph& graph) {
  std::vector<Vertex> order(graph.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<Vertex> last_neighbour(graph.size(), no_vertex);
  auto unreached = order.begin() + (order.empty() ? 0 : 1);
  for (auto head = order.begin(); head != unreached && unreached != order.end(); ++head) {
    for (const Vertex other : graph.neighbours(*head)) last_neighbour[other] = *head;
    unreached = std::partition(unreached, order.end(), [&](Vertex other) { return last_neighbour[other] != *head; });
  }
  return unreached == order.end();
}

// The matchings of the complete graph that use j given missing edges are those of the n - 2j other vertices.
class ComplementPlan final : public WholePlan {
 public:
  ComplementPlan(std::size_t size, const Question& question, std::unique_ptr<Plan> missing, std::size_t most_missing)
      : size_(size), question_(question), missing_(std::move(missing)), most_missing_(most_missing) {}

  [[nodiscard]] Summary summary() const override {
    Summary summary = missing_->summary();
    summary.method = "complement";
    summary.jobs = 1;
    return summary;
  }

  [[nodiscard]] kernel::Cost cost(unsigned threads) const override {
    const auto size = static_cast<double>(size_);
    const double limbs = size * std::log2(size) / 128 + 1;
    const kernel::Cost cost = missing_->cost(threads);
    return {cost.seconds + static_cast<double>(most_missing_ + 1) * size / 2 * sweep::integer_product_seconds(limbs, 4),
            cost.bytes + 8 * size * (limbs + 4)};
  }

  [[nodiscard]] std::vector<mpz_class> answer(const kernel::Context& context) const override {
    const Row missing = missing_->answer(context);
    Row row(size_ / 2 + 1);
    for (std::size_t used = 0; used < missing.size(); ++used) {
      kernel::Meter(context, 0).advance(0);
      mpz_class term = used % 2 == 0 ? missing[used] : -missing[used];
      for (std::size_t pairs = used; pairs < row.size(); ++pairs) {
        row[pairs] += term;
        const std::uint64_t alone = size_ - 2 * pairs;
        kernel::set_product(term, term, alone * (alone - 1) / 2);
        term /= kernel::to_mpz(pairs - used + 1);
      }
    }
    if (question_.counted == Counted::pairs_only) row = {size_ % 2 == 0 ? row.back() : mpz_class(0)};
    for (; question_.counted == Counted::all_tilings && row.size() > 1; row.pop_back()) row.front() += row.back();
    while (row.size() > 1 && row.back() == 0) row.pop_back();
    if (question_.modulus) {
      for (mpz_class& count : row) count %= kernel::to_mpz(*question_.modulus);
    }
    return row;
  }

 private:
  std::size_t size_;
  Question question_;
  std::unique_ptr<Plan> missing_;
  std::size_t most_missing_;
};

}  // namespace

std::unique_ptr<Plan> complement_plan(const Graph& graph, const Question& question, const Planner& planner,
                                      double share) {
  const auto size = static_cast<double>(graph.size());
  const double density = static_cast<double>(graph.arcs()) / (size * (size - 1));
  if (graph.weights() || graph.size() < 2 || density < 0.125) return nullptr;
  if (density <= 0.5 && has_connected_complement(graph)) return nullptr;
  Graph complement = complement_of(graph);
  const std::size_t most_missing = std::min<std::size_t>(complement.arcs(), graph.size()) / 2;
  return std::make_unique<ComplementPlan>(
      graph.size(), question, planner(std::move(complement), {.counted = Counted::by_pairs}, share), most_missing);
}

}  // namespace semo::matching::parts
