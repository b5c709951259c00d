#include "core/counting/sized_shape.hpp"

#include <algorithm>

#include "src/families/families.hpp"

namespace semo::app {

std::size_t ShapeKind::size_count() const {
  return static_cast<std::size_t>(std::count(parameters.begin(), parameters.end(), ' ')) + 1;
}

SizedShape SizedShape::with_size(std::size_t index, std::uint64_t size) const {
  SizedShape single{kind, sizes, std::nullopt};
  single.sizes[index] = size;
  return single;
}

SizedShape SizedShape::capped(std::uint64_t most) const {
  SizedShape smaller = *this;
  for (std::uint64_t& size : smaller.sizes) size = std::min(size, most);
  if (range && range->first >= most) smaller.range.reset();
  return smaller;
}

double SizedShape::bulk() const {
  return kind->edges == nullptr ? cells() : std::max(cells(), kind->edges({sizes.begin(), sizes.end()}) / 2);
}

std::optional<matching::Strip> SizedShape::strip(std::size_t along, double widest) const {
  double width = 1;
  for (std::size_t index = 0; index < sizes.size(); ++index) {
    if (index != along) width *= static_cast<double>(sizes[index]);
  }
  if (kind->strip == nullptr || width == 0 || width > widest) return std::nullopt;
  return kind->strip(sizes, along);
}

std::string SizedShape::text() const {
  std::string words(kind->name);
  for (std::size_t index = 0; index < sizes.size(); ++index) {
    words += ' ';
    if (range && range->index == index) words += std::to_string(range->first) + "..";
    words += unknown == index ? "n" : std::to_string(sizes[index]);
  }
  return words;
}

matching::Strip grid_strip(const Sizes& sizes, std::size_t along, std::size_t rings) {
  std::vector<families::Axis> axes;
  for (std::size_t index = 0; index < sizes.size(); ++index) {
    if (index != along) axes.push_back({sizes[index], index < rings});
  }
  const families::EdgeList section = families::grid(axes);
  return matching::Strip::prism(section.vertices, section.edges, along < rings);
}

}  // namespace semo::app
