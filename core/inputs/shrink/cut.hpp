#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/inputs/shrink/dimension.hpp"

namespace semo::app::inputs {

/// Elements to remove from a dimension, and how.
struct Cut {
  enum class Across : std::uint8_t { rows, columns, both };
  enum class Labels : std::uint8_t {
    kept,
    by_position,  ///< each names the element that it did, or the nearest; a parent's children go to its own parent
    by_rank,      ///< a permutation stays one
  };

  std::size_t begin = 0;
  std::size_t end = 0;
  Across across = Across::rows;
  Labels labels = Labels::kept;
  std::optional<std::size_t> only_loop{};  ///< the others may have another count, which happens to be equal
};

[[nodiscard]] Choices without_elements(const Choices& choices, const Dimension& dimension, const Cut& cut);

/// Joins the two ends of each of the edges from `begin` to before `end`. A tree stays a tree, a connected graph
/// connected, and a simple graph simple.
[[nodiscard]] Choices with_edges_contracted(const Choices& choices, const Dimension& dimension, std::size_t begin,
                                            std::size_t end);

/// Removes the elements that no label names. The first and the last often mean something, and can be kept.
[[nodiscard]] Choices without_unnamed(const Choices& choices, const Dimension& dimension, bool keeps_ends);

}  // namespace semo::app::inputs
