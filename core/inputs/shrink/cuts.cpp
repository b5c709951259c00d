#include <algorithm>
#include <memory>
#include <utility>

#include "core/inputs/shrink/cut.hpp"
#include "core/inputs/shrink/edit.hpp"

namespace semo::app::inputs {
namespace {

using Span = std::pair<std::size_t, std::size_t>;

/// What to remove from `size` elements at a level: nearly all at level 0, and then halves, quarters, and so on.
std::vector<Span> spans_at(std::size_t level, std::size_t size, std::size_t most_spans) {
  std::vector<Span> spans;
  if (level == 0) {
    for (std::size_t kept = 1; 4 * kept <= size; kept *= 16)
      spans.insert(spans.end(), {{kept, size}, {0, size - kept}});
    return spans;
  }
  if (size >> (level - 1) <= 1) return spans;
  const std::size_t width = std::max<std::size_t>(1, size >> level);
  const std::size_t count = (size + width - 1) / width;
  const std::size_t taken = std::min(count, most_spans);
  for (std::size_t index = 0; index < taken; ++index) {
    const std::size_t end = size - index * count / taken * width;
    spans.emplace_back(end - std::min(end, width), end);
  }
  return spans;
}

/// The ways of cutting that may suit a dimension.
std::vector<Cut> ways_to_cut(const Dimension& dimension) {
  std::vector<Cut> ways;
  if (dimension.edges && !dimension.edges->count_at) return ways;
  if (!dimension.labels.empty()) {
    if (!dimension.loops.empty()) ways.push_back({.labels = Cut::Labels::by_rank});
    ways.push_back({.labels = Cut::Labels::by_position});
  }
  if (!dimension.loops.empty()) ways.emplace_back();
  if (!dimension.tables.empty()) {
    const Cut::Labels labels = dimension.labels.empty() ? Cut::Labels::kept : Cut::Labels::by_position;
    ways.push_back({.across = Cut::Across::columns, .labels = labels});
    ways.push_back({.across = Cut::Across::both, .labels = labels});
  }
  // Counts are equal by chance only while they are small.
  if (dimension.loops.size() > 1 && dimension.size <= 16) {
    for (std::size_t loop = 0; loop < dimension.loops.size(); ++loop) ways.push_back({.only_loop = loop});
  }
  return ways;
}

}  // namespace

std::vector<Edit> cuts_of(const Choices& choices) {
  const auto dimensions = std::make_shared<const std::vector<Dimension>>(dimensions_of(choices));
  // A long input that will not halve seldom gains from every small cut.
  const std::size_t most_spans = choices.size() > 2000 ? 4 : (choices.size() > 200 ? 8 : 64);
  std::vector<Edit> edits;
  std::size_t level_start = 0;
  for (std::size_t level = 0; level <= 24; ++level) {
    // After a cut, those that are one level bolder get another chance.
    const std::size_t resume_at = std::exchange(level_start, edits.size());
    for (std::size_t index = 0; index < dimensions->size(); ++index) {
      const Dimension& dimension = (*dimensions)[index];
      const auto add = [&](auto make) {
        edits.push_back(
            {[&choices, dimensions, index, make] { return make(choices, (*dimensions)[index]); }, resume_at});
      };
      if (level == 0 && !dimension.labels.empty()) {
        for (const bool keeps_ends : {false, true}) {
          add([keeps_ends](const Choices& all, const Dimension& one) { return without_unnamed(all, one, keeps_ends); });
        }
      }
      const std::size_t span_count = level <= 3 ? std::max<std::size_t>(most_spans, 8) : most_spans;
      for (const Span& span : spans_at(level, dimension.edges ? dimension.edges->from.size() : 0, span_count)) {
        add([span](const Choices& all, const Dimension& one) {
          return with_edges_contracted(all, one, span.first, span.second);
        });
      }
      for (const Span& span : spans_at(level, dimension.size, span_count)) {
        for (Cut cut : ways_to_cut(dimension)) {
          cut.begin = span.first;
          cut.end = span.second;
          add([cut](const Choices& all, const Dimension& one) { return without_elements(all, one, cut); });
        }
      }
    }
  }
  return edits;
}

}  // namespace semo::app::inputs
