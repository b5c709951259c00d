#include "core/problems/region/sized_shape.hpp"

#include <algorithm>
#include <cmath>

#include "src/region/shapes.hpp"

namespace semo::app {

std::size_t ShapeKind::size_count() const {
  return static_cast<std::size_t>(std::count(parameters.begin(), parameters.end(), ' ')) + 1;
}

const std::vector<ShapeKind>& shape_kinds() {
  using Sizes = const std::vector<std::uint64_t>&;
  static const std::vector<ShapeKind> kinds{
      {"triangle", "N", [](Sizes sizes) { return region::triangle(sizes[0]); }},
      {"hexagon", "N", [](Sizes sizes) { return region::hexagon(sizes[0], sizes[0], sizes[0]); }},
      {"hexagon", "A B C", [](Sizes sizes) { return region::hexagon(sizes[0], sizes[1], sizes[2]); }},
      {"parallelogram", "A B", [](Sizes sizes) { return region::parallelogram(sizes[0], sizes[1]); }},
      {"rectangle", "ROWS COLUMNS", [](Sizes sizes) { return region::rectangle(sizes[0], sizes[1]); }},
      {"square", "N", [](Sizes sizes) { return region::rectangle(sizes[0], sizes[0]); }},
      {"aztec", "N", [](Sizes sizes) { return region::aztec(sizes[0]); }},
  };
  return kinds;
}

SizedShape SizedShape::term(std::uint64_t size) const {
  SizedShape single{kind, sizes, std::nullopt};
  single.sizes[range->index] = size;
  return single;
}

SizedShape SizedShape::capped(std::uint64_t most) const {
  SizedShape smaller = *this;
  for (std::uint64_t& size : smaller.sizes) size = std::min(size, most);
  if (range && range->first >= most) smaller.range.reset();
  return smaller;
}

std::string SizedShape::text() const {
  std::string words(kind->name);
  for (std::size_t index = 0; index < sizes.size(); ++index) {
    words += ' ';
    if (range && range->index == index) words += std::to_string(range->first) + "..";
    words += std::to_string(sizes[index]);
  }
  return words;
}

SizedShape square_with(std::size_t cells) {
  const std::vector<ShapeKind>& kinds = shape_kinds();
  const auto square =
      std::find_if(kinds.begin(), kinds.end(), [](const ShapeKind& kind) { return kind.name == "square"; });
  return {&*square, {static_cast<std::uint64_t>(std::sqrt(static_cast<double>(cells)))}, std::nullopt};
}

}  // namespace semo::app
