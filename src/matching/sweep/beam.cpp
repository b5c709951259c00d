#include "src/matching/sweep/beam.hpp"

#include <algorithm>
#include <bit>

#include "src/kernel/hash.hpp"
#include "src/kernel/timings.hpp"
#include "src/matching/sweep/steps.hpp"

namespace semo::matching::sweep {
namespace {

class BeamSearch {
 public:
  BeamSearch(const Graph& graph, std::size_t beam) : graph_(graph), beam_(beam), words_((graph.size() + 63) / 64) {}

  std::vector<Vertex> run() {
    states_ = {State{}};
    sets_.assign(2 * words_, 0);
    std::vector<std::vector<Choice>> choices(graph_.size());
    for (std::vector<Choice>& level : choices) {
      for (std::uint32_t index = 0; index < states_.size(); ++index) expand(index);
      keep_best();
      for (const State& state : states_) level.push_back(state.choice);
    }
    std::vector<Vertex> order(graph_.size());
    for (std::size_t level = order.size(), index = 0; level-- > 0; index = choices[level][index].parent) {
      order[level] = choices[level][index].vertex;
    }
    return order;
  }

 private:
  struct Choice {
    std::uint32_t parent = 0;
    Vertex vertex = no_vertex;
  };
  /// The start of an order.
  struct State {
    Choice choice{};
    std::uint32_t width = 0;
    std::uint32_t outgoing = 0;  ///< edges from the frontier to unseen vertices
    std::uint64_t hash = 0;      ///< of the swept set
    double work = 0;
    double promise = 0;
  };

  static bool has(const std::uint64_t* set, Vertex vertex) { return (set[vertex / 64] >> vertex % 64 & 1) != 0; }
  static void flip(std::uint64_t* set, Vertex vertex) { set[vertex / 64] ^= std::uint64_t{1} << vertex % 64; }

  [[nodiscard]] std::uint32_t unseen_around(const std::uint64_t* seen, Vertex vertex) const {
    std::uint32_t count = 0;
    for (const Vertex other : graph_.neighbours(vertex)) count += has(seen, other) ? 0 : 1;
    return count;
  }

  /// A vertex that does not widen the frontier never does harm, so where there is one, no other is tried.
  void expand(std::uint32_t index) {
    const std::uint64_t* seen = &sets_[2 * words_ * index];
    const std::uint64_t* frontier = seen + words_;
    tried_.clear();
    Vertex free = no_vertex;
    for (Vertex word = 0; word < words_; ++word) {
      for (std::uint64_t rest = frontier[word]; rest != 0; rest &= rest - 1) {
        const Vertex vertex = 64 * word + static_cast<Vertex>(std::countr_zero(rest));
        const std::uint32_t unseen = unseen_around(seen, vertex);
        if (unseen == 0) return add_child(index, vertex);
        if (unseen == 1) free = std::min(free, vertex);
        tried_.push_back(vertex);
      }
    }
    if (free != no_vertex) return add_child(index, free);
    for (Vertex vertex = 0; states_[index].width == 0 && vertex < graph_.size(); ++vertex) {
      if (!has(seen, vertex)) tried_.push_back(vertex);
    }
    for (const Vertex vertex : tried_) add_child(index, vertex);
  }

  void add_child(std::uint32_t index, Vertex vertex) {
    std::uint64_t* seen = &sets_[2 * words_ * index];
    State child = states_[index];
    child.choice = {index, vertex};
    child.hash ^= kernel::hash_with(kernel::hash_with(0, vertex), 0);
    reached_.clear();
    const auto reach = [&](Vertex one) {
      if (has(seen, one)) return;
      flip(seen, one);
      reached_.push_back(one);
      child.outgoing += 2 * unseen_around(seen, one) - graph_.degree(one);
    };
    reach(vertex);
    for (const Vertex other : graph_.neighbours(vertex)) reach(other);
    for (const Vertex one : reached_) flip(seen, one);
    child.width += static_cast<std::uint32_t>(reached_.size()) - 1;
    child.work += states(child.width);
    // The frontier will stay about this wide for a while, and longer the more edges lead on from it.
    child.promise = child.work + states(child.width) * child.outgoing;
    children_.push_back(child);
  }

  void keep_best() {
    // Of those with one swept set, the cheapest stays.
    table_.assign(std::bit_ceil(2 * children_.size()), no_vertex);
    states_.clear();
    for (const State& child : children_) {
      auto slot = static_cast<std::size_t>(child.hash & (table_.size() - 1));
      while (table_[slot] != no_vertex && states_[table_[slot]].hash != child.hash)
        slot = (slot + 1) & (table_.size() - 1);
      if (table_[slot] == no_vertex) {
        table_[slot] = static_cast<std::uint32_t>(states_.size());
        states_.push_back(child);
      } else if (child.work < states_[table_[slot]].work) {
        states_[table_[slot]] = child;
      }
    }
    children_.clear();
    if (states_.size() > beam_) {
      // Only the bar comes from std::nth_element, whose order differs between libraries.
      ranks_.clear();
      for (const State& state : states_) ranks_.emplace_back(state.promise, state.hash);
      const auto bar = ranks_.begin() + static_cast<std::ptrdiff_t>(beam_);
      std::nth_element(ranks_.begin(), bar, ranks_.end());
      std::erase_if(states_, [&](const State& state) { return std::pair(state.promise, state.hash) >= *bar; });
    }
    next_sets_.resize(2 * words_ * states_.size());
    for (std::size_t index = 0; index < states_.size(); ++index) {
      const auto [parent, vertex] = states_[index].choice;
      std::uint64_t* seen = &next_sets_[2 * words_ * index];
      std::copy_n(&sets_[2 * words_ * parent], 2 * words_, seen);
      flip(has(seen, vertex) ? seen + words_ : seen, vertex);
      for (const Vertex other : graph_.neighbours(vertex)) {
        if (has(seen, other)) continue;
        flip(seen, other);
        flip(seen + words_, other);
      }
    }
    sets_.swap(next_sets_);
  }

  const Graph& graph_;
  std::size_t beam_;
  std::size_t words_;
  std::vector<State> states_;
  std::vector<std::uint64_t> sets_;  // for each state, the seen vertices and then the frontier, as bits

  // Kept only to spare allocations.
  std::vector<State> children_;
  std::vector<std::uint64_t> next_sets_;
  std::vector<std::uint32_t> table_;
  std::vector<std::pair<double, std::uint64_t>> ranks_;
  std::vector<Vertex> tried_;
  std::vector<Vertex> reached_;
};

}  // namespace

std::vector<Vertex> beam_order(const Graph& graph, std::size_t beam) { return BeamSearch(graph, beam).run(); }

kernel::Cost beam_cost(const Graph& graph, std::size_t beam, unsigned width) {
  const auto size = static_cast<double>(graph.size());
  const double degree = static_cast<double>(graph.arcs()) / size;
  const auto orders = static_cast<double>(beam + 1);
  // Each order holds its choices and its sets, and may have a child for each slot.
  return {
      orders * size * (timing::beam_state + timing::beam_vertex * size + timing::beam_arc * width * degree * degree),
      orders * (12 * size + 120 * width)};
}

}  // namespace semo::matching::sweep
