#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "core/inputs/draw/choice.hpp"

namespace semo::app::inputs {

/// A guess at simpler choices, made only when it is wanted. It need not be exact: a replay moves values into range,
/// passes over those that are left over, and gives the simplest for those that are missing.
struct Edit {
  std::function<Choices()> make;
  std::size_t resume_at;  ///< where to go on in the next list of edits, if this one is taken
};

// The shrinker's passes, each the boldest first. The edits refer to `choices`.

/// Fewer elements, rows, columns or vertices.
[[nodiscard]] std::vector<Edit> cuts_of(const Choices& choices);
/// Simpler values for many choices at once.
[[nodiscard]] std::vector<Edit> list_simplifications_of(const Choices& choices);
/// Simpler values one by one.
[[nodiscard]] std::vector<Edit> value_simplifications_of(const Choices& choices);

}  // namespace semo::app::inputs
