#pragma once

// A validator does not say what its lists are, so they are inferred from how often each site chooses. A wrong guess
// costs a replay, and no more.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/inputs/draw/choice.hpp"

namespace semo::app::inputs {

/// Where one site chooses.
using Places = std::vector<std::size_t>;

/// A loop: each element starts at a choice of its first site, and holds all that follows up to the next element.
struct Loop {
  [[nodiscard]] std::size_t length() const { return starts.size(); }

  Places starts;
  std::size_t end = 0;  ///< of the last element, as far as it is known
};

/// Edges whose two ends are labels.
struct EdgeList {
  Loop loop;
  Places from;
  Places to;
  std::optional<std::size_t> count_at;  ///< unless they are a tree's
};

/// A count and what follows from it, up to the next choice of the same site.
struct Dimension {
  std::optional<std::size_t> count_at;  ///< none for a list that has an end mark
  std::size_t size = 0;
  std::vector<Loop> loops{};     ///< of `size` elements, or one fewer or more
  std::vector<Places> tables{};  ///< sites that choose a multiple of `size` times
  std::vector<Places> labels{};  ///< sites whose values name elements
  std::int64_t first_label = 1;
  std::optional<EdgeList> edges{};
};

/// The first few dozen, outer ones first.
[[nodiscard]] std::vector<Dimension> dimensions_of(const Choices& choices);

/// For each site that chooses from `begin` to before `end`, in order of appearance.
[[nodiscard]] std::vector<Places> places_by_site(const Choices& choices, std::size_t begin, std::size_t end);

}  // namespace semo::app::inputs
