#pragma once

// One row of a picture, as shapes and as a sketch.

#include <optional>
#include <vector>

#include "core/problems/bridge/showing/picture.hpp"

namespace semo::app::bridge {

/// A step of the walk, between columns of the row. An end that lies in another row is nothing.
struct Hop {
  std::size_t from_bridge = 0;
  std::optional<std::size_t> from;
  std::optional<std::size_t> to;
};

struct Row {
  const Letters& words;
  Excerpt excerpt;  ///< either part may be empty
  const semo::bridge::Walk* walk = nullptr;
  bool has_halos = false;  ///< then they alone have colour

  [[nodiscard]] bool is_stepped_on(std::size_t bridge, std::size_t stone) const;
  /// Each bridge has its colour; with a walk, only its stones keep it, and the scroll's letters take it.
  [[nodiscard]] Role stone_role(std::size_t bridge, std::size_t stone) const;
  [[nodiscard]] Role letter_role(std::size_t letter) const;
  [[nodiscard]] std::vector<Hop> hops() const;
};

[[nodiscard]] Panel row_shapes(const Row& row);

inline constexpr std::size_t sketch_margin = 9;
/// `pitch` is the columns from one stone to the next.
[[nodiscard]] Sketch row_sketch(const Row& row, std::size_t pitch, Language language);

}  // namespace semo::app::bridge
