#include "src/matching/sweep/steps.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "src/kernel/hash.hpp"
#include "src/kernel/timings.hpp"
#include "src/matching/plan.hpp"
#include "src/matching/sweep/kernels.hpp"

namespace semo::matching::sweep {
namespace {

class StepWriter {
 public:
  StepWriter(const Graph& graph, Sweep& sweep) : graph_(graph), sweep_(sweep), slots_(graph.size(), unseen) {
    holders_.reserve(16);
  }

  void write(std::span<const Vertex> order) {
    auto cells = static_cast<Vertex>(order.size());
    bool is_tied = false;
    for (const Vertex vertex : order) {
      if (vertex < join_mark) {
        take(vertex, is_tied);
        continue;
      }
      --cells;
      is_tied = vertex == tie_mark;
      if (vertex == branch_mark) branch();
      if (vertex == join_mark) join();
    }
    for (Vertex terminal = cells; terminal < graph_.size(); ++terminal) {
      open(terminal);
      sweep_.terminal_slots.push_back(slots_[terminal]);
    }
  }

 private:
  static constexpr Vertex unseen = no_vertex;
  static constexpr Vertex swept = no_vertex - 1;

  void record(Step::Kind kind, std::size_t slot, std::size_t other, Vertex vertex = no_vertex,
              EdgeNumber edge = no_edge) {
    if (sweep_.width > widest_frontier) return;
    const bool is_cell = vertex != no_vertex;
    sweep_.steps.emplace_back() = {kind, static_cast<std::uint8_t>(slot), static_cast<std::uint8_t>(other),
                                   is_cell && graph_.is_minority(vertex), is_cell ? graph_.origin(vertex) : no_vertex};
    if (graph_.has_edge_numbers()) sweep_.edges.push_back(edge);
  }

  void emit(Step::Kind kind, Vertex vertex, Vertex other_slot = 0, EdgeNumber edge = no_edge) {
    sweep_.additions += states(holders_.size()) * (kind == Step::Kind::pair ? 0.25 : 0.5);
    record(kind, slots_[vertex], other_slot, vertex, edge);
  }

  void open(Vertex vertex) {
    if (slots_[vertex] != unseen) return;
    slots_[vertex] = static_cast<Vertex>(holders_.size());
    holders_.push_back(vertex);
    sweep_.width = std::max(sweep_.width, slots_[vertex] + 1);
    emit(Step::Kind::open, vertex);
  }

  /// A tied vertex passes its slot to no vertex. The slot then says whether the other frontier must cover it.
  void take(Vertex vertex, bool is_tied) {
    const std::span<const Vertex> around = graph_.neighbours(vertex);
    const auto edge = [&](std::size_t at) {
      return graph_.has_edge_numbers() ? graph_.edge_numbers(vertex)[at] : no_edge;
    };
    open(vertex);
    // Pair with the neighbours on the frontier first, before new ones widen it.
    for (std::size_t at = 0; at < around.size(); ++at) {
      if (slots_[around[at]] < swept) emit(Step::Kind::pair, vertex, slots_[around[at]], edge(at));
    }
    const auto open_and_pair = [&](std::size_t at) {
      open(around[at]);
      emit(Step::Kind::pair, vertex, slots_[around[at]], edge(at));
    };
    std::size_t last = around.size();
    for (std::size_t at = 0; at < around.size(); ++at) {
      if (slots_[around[at]] != unseen) continue;
      if (last != around.size()) open_and_pair(last);
      last = at;
    }
    if (is_tied) {
      if (last != around.size()) open_and_pair(last);
      emit(Step::Kind::pass, vertex);
    } else if (last != around.size()) {
      emit(Step::Kind::pass, vertex, 0, edge(last));
      hand_over(slots_[vertex], around[last]);
    } else {
      emit(Step::Kind::close, vertex);
      hand_over(slots_[vertex], holders_.back());
      holders_.pop_back();
    }
    slots_[vertex] = swept;
  }

  void hand_over(Vertex slot, Vertex successor) {
    holders_[slot] = successor;
    slots_[successor] = slot;
  }

  void branch() {
    record(Step::Kind::branch, 0, 0);
    for (const Vertex vertex : holders_) slots_[vertex] = unseen;
    held_ += states(holders_.size());
    waiting_.push_back(std::exchange(holders_, {}));
  }

  void join() {
    const std::vector<Vertex> waiting = std::move(waiting_.back());
    waiting_.pop_back();
    sweep_.set_aside = std::max(sweep_.set_aside, held_ + states(waiting.size()) + states(holders_.size()));
    held_ -= states(waiting.size());

    std::vector<Vertex> joined;
    for (std::size_t slot = 0; slot < holders_.size(); ++slot) {
      if (slots_[holders_[slot]] != swept) {
        joined.push_back(holders_[slot]);
      } else {
        const auto other = std::find(waiting.begin(), waiting.end(), holders_[slot]) - waiting.begin();
        record(Step::Kind::tie, slot, static_cast<std::size_t>(other));
      }
    }
    const std::size_t branch_kept = joined.size();
    const std::size_t tied = holders_.size() - branch_kept;
    std::copy_if(waiting.begin(), waiting.end(), std::back_inserter(joined),
                 [&](Vertex v) { return slots_[v] != swept; });
    holders_ = std::move(joined);
    sweep_.width = std::max(sweep_.width, static_cast<unsigned>(holders_.size()));
    sweep_.additions += join_additions(waiting.size() - tied, tied, branch_kept);
    record(Step::Kind::join, 0, 0);

    for (Vertex slot = 0; slot < branch_kept; ++slot) slots_[holders_[slot]] = slot;
    for (std::size_t slot = holders_.size(); slot-- > branch_kept;) {
      const Vertex vertex = holders_[slot];
      if (slots_[vertex] == unseen) {
        slots_[vertex] = static_cast<Vertex>(slot);
        continue;
      }
      sweep_.additions += states(holders_.size()) / 2;
      record(Step::Kind::merge, slot, slots_[vertex]);
      if (slot + 1 < holders_.size()) hand_over(static_cast<Vertex>(slot), holders_.back());
      holders_.pop_back();
    }
  }

  const Graph& graph_;
  Sweep& sweep_;
  std::vector<Vertex> slots_;    // by vertex
  std::vector<Vertex> holders_;  // by slot
  std::vector<std::vector<Vertex>> waiting_;
  double held_ = 0;
};

}  // namespace

Sweep::Sweep(const Graph& graph, std::span<const Vertex> order) {
  steps.reserve(3 * order.size());
  kernel::prefer_huge_pages(steps.data(), 2 * order.size() * sizeof(Step));
  if (graph.has_edge_numbers()) edges.reserve(steps.capacity());
  StepWriter(graph, *this).write(order);
  if (width <= widest_frontier) return;
  steps = std::vector<Step>();
  edges = std::vector<EdgeNumber>();
}

std::uint64_t Sweep::hash() const {
  std::uint64_t all = 0;
  for (const Step& step : steps) {
    all = kernel::mixed(all, std::uint64_t{step.cell} << 32 | static_cast<std::uint64_t>(step.kind) << 24 |
                                 std::uint64_t{step.slot} << 16 | std::uint64_t{step.other} << 8 |
                                 (step.minority ? 1U : 0U));
  }
  return all;
}

void Sweep::append(Sweep next) {
  if (steps.empty()) {
    steps = std::move(next.steps);
    edges = std::move(next.edges);
  } else {
    if (!next.edges.empty()) edges.resize(steps.size(), no_edge);
    steps.insert(steps.end(), next.steps.begin(), next.steps.end());
    edges.insert(edges.end(), next.edges.begin(), next.edges.end());
  }
  width = std::max(width, next.width);
  additions += next.additions;
  set_aside = std::max(set_aside, next.set_aside);
}

Join::Join(std::span<const Step> steps, unsigned waiting_width, unsigned branch_width) {
  for (std::size_t at = steps.size() - 1; steps[--at].kind == Step::Kind::tie;) {
    branch.tied.push_back(steps[at].slot);
    waiting.tied.push_back(steps[at].other);
  }
  for (const auto& [slots, width] : {std::pair(&waiting, waiting_width), std::pair(&branch, branch_width)}) {
    for (unsigned slot = 0; slot < width; ++slot) {
      if (std::find(slots->tied.begin(), slots->tied.end(), slot) == slots->tied.end()) slots->kept.push_back(slot);
    }
  }
}

double join_additions(std::size_t waiting_kept, std::size_t tied, std::size_t branch_kept) {
  const bool suits_vectors = waiting_kept >= tile_bits && branch_kept >= panel_bits;
  const double products = states(waiting_kept + tied + branch_kept);
  const double entries = states(waiting_kept + tied) + states(tied + branch_kept) + states(waiting_kept + branch_kept);
  return (timing::join_step + timing::gather_entry * entries +
          (suits_vectors ? timing::joined_product : timing::scalar_product) * products) /
         timing::narrow_addition;
}

double states(std::size_t bits) {
  constexpr std::uint64_t exponent_bias = 1023;
  return std::bit_cast<double>((std::min<std::uint64_t>(bits, most_costed_bits) + exponent_bias) << 52);
}

}  // namespace semo::matching::sweep
