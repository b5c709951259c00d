#include "core/format/model.hpp"

#include <algorithm>
#include <utility>

namespace semo::app::format {

std::string WordPattern::source(const std::vector<Wide>& numbers) const {
  constexpr Wide longest = 1'000'000'000;  // No word is so long, so a greater count means the same.
  std::string text = pieces.front();
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    text += digits_of(std::max(Wide{0}, std::min(numbers[at], longest))) + pieces[at + 1];
  }
  return text;
}

std::size_t Model::add_variable(std::string name, Place place, Role role, std::size_t block) {
  Variable& added = variables.emplace_back();
  added.name = std::move(name);
  added.place = place;
  added.role = role;
  added.block = block;
  ranges.emplace_back();
  return variables.size() - 1;
}

bool Model::encloses(std::size_t outer, std::size_t inner) const {
  while (blocks[inner].depth > blocks[outer].depth) inner = blocks[inner].parent;
  return inner == outer;
}

std::size_t Model::common_block(std::size_t first, std::size_t second) const {
  while (!encloses(first, second)) first = blocks[first].parent;
  return first;
}

std::optional<std::size_t> Model::loop_of(std::size_t block) const {
  while (blocks[block].kind == Block::Kind::branch) block = blocks[block].parent;
  return block == 0 ? std::nullopt : std::optional(block);
}

bool Model::is_visible(std::size_t earlier, std::size_t later) const {
  return variables[earlier].order <= variables[later].order &&
         encloses(variables[earlier].block, variables[later].block);
}

Expression Model::count_values(std::size_t variable) const {
  Expression length = constant(1);
  for (std::size_t block = variables[variable].block;; block = blocks[block].parent) {
    const bool is_branch = blocks[block].kind == Block::Kind::branch;
    length = combined(Operation::multiply, is_branch ? any_of({0, 1}) : blocks[block].count, std::move(length));
    if (block == variables[variable].list.value_or(0)) return length;
  }
}

bool has(const Indices& indices, std::size_t index) {
  return std::find(indices.begin(), indices.end(), index) != indices.end();
}

}  // namespace semo::app::format
