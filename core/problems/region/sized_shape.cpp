#include "core/problems/region/sized_shape.hpp"

#include <algorithm>
#include <cmath>

namespace semo::app {

std::size_t ShapeKind::size_count() const {
  return static_cast<std::size_t>(std::count(parameters.begin(), parameters.end(), ' ')) + 1;
}

const std::vector<ShapeKind>& shape_kinds() {
  using Sizes = const std::vector<std::uint64_t>&;
  using Reals = const std::vector<double>&;
  static const std::vector<ShapeKind> kinds{
      {"triangle", "N", [](Sizes n) { return region::triangle(n[0]); }, [](Reals n) { return n[0] * n[0]; }},
      {"hexagon", "N", [](Sizes n) { return region::hexagon(n[0], n[0], n[0]); },
       [](Reals n) { return 6 * n[0] * n[0]; }},
      {"hexagon", "A B C", [](Sizes n) { return region::hexagon(n[0], n[1], n[2]); },
       [](Reals n) { return 2 * (n[0] * n[1] + n[1] * n[2] + n[2] * n[0]); }},
      {"parallelogram", "A B", [](Sizes n) { return region::parallelogram(n[0], n[1]); },
       [](Reals n) { return 2 * n[0] * n[1]; }},
      {"rectangle", "ROWS COLUMNS", [](Sizes n) { return region::rectangle(n[0], n[1]); },
       [](Reals n) { return n[0] * n[1]; }},
      {"square", "N", [](Sizes n) { return region::rectangle(n[0], n[0]); }, [](Reals n) { return n[0] * n[0]; }},
      {"aztec", "N", [](Sizes n) { return region::aztec(n[0]); }, [](Reals n) { return 2 * n[0] * (n[0] + 1); }},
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
