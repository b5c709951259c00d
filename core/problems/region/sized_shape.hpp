#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/region/building.hpp"

namespace semo::app {

/// One way to name a shape by numbers.
struct ShapeKind {
  std::string_view name;
  std::string_view parameters;  ///< their names, parted by spaces
  region::Figure (*build)(const std::vector<std::uint64_t>& sizes);
  double (*cells)(const std::vector<double>& sizes);  ///< that `build` would make

  [[nodiscard]] std::size_t size_count() const;
};

[[nodiscard]] const std::vector<ShapeKind>& shape_kinds();

inline constexpr double most_terms = 100'000;  ///< of a range

/// Such a shape, or a range of them, not yet built.
struct SizedShape {
  struct Range {
    std::size_t index;  ///< in `sizes`, which holds the range's last value
    std::uint64_t first;
  };

  const ShapeKind* kind = nullptr;
  std::vector<std::uint64_t> sizes;
  std::optional<Range> range;

  /// These two require a range.
  [[nodiscard]] std::uint64_t last() const { return sizes[range->index]; }
  [[nodiscard]] SizedShape term(std::uint64_t size) const;
  /// 1 without a range. A double, since a range may have 2^64.
  [[nodiscard]] double terms() const { return range ? static_cast<double>(last() - range->first) + 1 : 1; }
  /// With no size above `most`.
  [[nodiscard]] SizedShape capped(std::uint64_t most) const;

  /// The last of a range. Throws region::TooManyCells.
  [[nodiscard]] region::Figure build() const { return kind->build(sizes); }
  /// Of that figure, without building it.
  [[nodiscard]] double cells() const { return kind->cells({sizes.begin(), sizes.end()}); }
  /// As it is typed: "rectangle 2 1..9".
  [[nodiscard]] std::string text() const;
};

/// A square of about so many cells, as a yardstick for a picture.
[[nodiscard]] SizedShape square_with(std::size_t cells);

}  // namespace semo::app
