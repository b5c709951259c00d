#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/counting/subject.hpp"

namespace semo::app {

using Sizes = std::vector<std::uint64_t>;

/// One way to name a shape by numbers.
struct ShapeKind {
  using Measure = double (*)(const std::vector<double>& sizes);

  const SubjectKind* subjects;
  std::string_view name;
  std::string_view parameters;  ///< their names, parted by spaces
  std::function<std::unique_ptr<Subject>(const Sizes& sizes)> build;
  Measure cells;            ///< that `build` would make
  Measure edges = nullptr;  ///< null if there are at most two a cell
  /// The family in which size number `along` varies, if that is a strip. The others multiply to a few thousand at most.
  matching::Strip (*strip)(const Sizes& sizes, std::size_t along) = nullptr;

  [[nodiscard]] std::size_t size_count() const;
};

inline constexpr double most_terms = 100'000;  ///< of a range
inline constexpr double narrow_strip = 64;     ///< a method that is exponential in the width is not weighed beyond it

/// Such a shape, or a range of them, not yet built.
struct SizedShape {
  struct Range {
    std::size_t index;  ///< in `sizes`, which holds the range's last value
    std::uint64_t first;
  };

  const ShapeKind* kind = nullptr;
  Sizes sizes;
  std::optional<Range> range;
  std::optional<std::size_t> unknown{};  ///< the index of a size that was given as n; it holds 0

  /// These two require a range.
  [[nodiscard]] std::uint64_t last() const { return sizes[range->index]; }
  [[nodiscard]] SizedShape term(std::uint64_t size) const { return with_size(range->index, size); }
  /// One shape, with no range or unknown.
  [[nodiscard]] SizedShape with_size(std::size_t index, std::uint64_t size) const;
  /// 1 without a range. A double, since a range may have 2^64.
  [[nodiscard]] double terms() const { return range ? static_cast<double>(last() - range->first) + 1 : 1; }
  /// With no size above `most`.
  [[nodiscard]] SizedShape capped(std::uint64_t most) const;

  /// The last of a range. Requires `can_be_built`.
  [[nodiscard]] std::unique_ptr<Subject> build() const { return kind->build(sizes); }
  /// Of that subject, without building it.
  [[nodiscard]] double cells() const { return kind->cells({sizes.begin(), sizes.end()}); }
  [[nodiscard]] double bulk() const;
  [[nodiscard]] bool can_be_built() const { return bulk() <= most_cells; }
  /// Nothing unless the family along that size is a strip, and no wider than `widest`.
  [[nodiscard]] std::optional<matching::Strip> strip(std::size_t along, double widest = narrow_strip) const;
  /// As it is typed: "rectangle 2 1..9".
  [[nodiscard]] std::string text() const;
};

/// The strip of the grids with these sizes, for `ShapeKind::strip`. The first `rings` sizes wrap round.
[[nodiscard]] matching::Strip grid_strip(const Sizes& sizes, std::size_t along, std::size_t rings);

}  // namespace semo::app
