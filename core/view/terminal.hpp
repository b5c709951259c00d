#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/view/scene.hpp"

namespace semo::app {

/// The caption, the panels and the legend as one sketch.
[[nodiscard]] Sketch lay_out(const Scene& scene, const View& view);

/// Lines of at most `columns` columns, broken at blanks, and inside a word only if it is longer than a line.
[[nodiscard]] std::vector<std::string> wrapped_lines(std::string_view text, std::size_t columns);

}  // namespace semo::app
