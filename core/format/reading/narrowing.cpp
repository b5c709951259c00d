#include "core/format/reading/narrowing.hpp"

#include <algorithm>

namespace semo::app::format {
namespace {

// Whether `other` runs at least once whenever `block` does.
bool runs_with(const Model& model, std::size_t other, std::size_t block) {
  for (; !model.encloses(other, block); other = model.blocks[other].parent) {
    const Block& loop = model.blocks[other];
    if (!loop.is_loop()) return false;
    bool runs = evaluate(loop.count, model.ranges).low >= 1;
    for (std::size_t twin = block; twin != 0 && !runs; twin = model.blocks[twin].parent) {
      runs = model.blocks[twin].is_loop() && model.blocks[twin].count == loop.count;
    }
    if (!runs) return false;
  }
  return true;
}

}  // namespace

bool applies(const Model& model, const Comparison& comparison, std::size_t block) {
  return runs_with(model, comparison.block, block) &&
         std::all_of(comparison.variables.begin(), comparison.variables.end(),
                     [&](std::size_t index) { return runs_with(model, model.variables[index].block, block); });
}

// A breadth-first search over the comparisons, through the variables that are still unknown.
void plan_variable(Model& model, std::size_t index, const Indices& own_guides, std::size_t shared_comparisons) {
  constexpr std::size_t most_steps = 100;
  Variable& value = model.variables[index];
  Indices candidates = own_guides;
  for (std::size_t at = 0; at < shared_comparisons; ++at) {
    const Comparison& comparison = model.comparisons[at];
    const bool is_in_range = comparison.variables.size() == 1 && comparison.relation == Relation::at_most;
    if (!is_in_range && applies(model, comparison, value.block)) candidates.push_back(at);
  }
  value.unknown = {index};
  for (std::size_t next = 0; next < value.unknown.size(); ++next) {
    for (const std::size_t candidate : candidates) {
      const Comparison& comparison = model.comparisons[candidate];
      if (!has(comparison.variables, value.unknown[next]) || has(value.steps, candidate)) continue;
      if (value.steps.size() == most_steps) break;
      value.steps.push_back(candidate);
      for (const std::size_t other : comparison.variables) {
        const bool is_known = other != index && (model.is_visible(other, index) || has(value.paired, other));
        Indices& kind = is_known ? value.known : value.unknown;
        if (!has(kind, other)) kind.push_back(other);
      }
    }
  }
  std::reverse(value.steps.begin(), value.steps.end());
}

}  // namespace semo::app::format
