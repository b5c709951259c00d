#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/view/document.hpp"

namespace semo::app::sierpinski {

inline constexpr std::size_t longest_name_shown = 60;

/// Side d of an upward triangle is the one opposite corner d + 1.
inline constexpr std::array<Phrase, 3> side_names{
    {{"side1", {"밑변", "base"}}, {"side2", {"오른쪽 변", "right side"}}, {"side3", {"왼쪽 변", "left side"}}}};

/// A chain of panels, each of which zooms into the one before, showing `name` and the `supports` that it leans on.
/// Only panels with one of the first or last `digits_at_each_end` digits are drawn.
///
/// On a page, the halo "p<i>" is the triangle that the first i digits name, and "h<i>" the hole beside it. The
/// gasket's own triangles are named "t<digits before the panel>:<digits in it>", and a support after its table cell.
[[nodiscard]] Scene picture(std::string_view name, const std::vector<std::string>& supports, const View& view,
                            std::size_t digits_at_each_end);

/// T split once, and T3 again, with every name written in.
[[nodiscard]] Scene naming_picture(const View& view);

}  // namespace semo::app::sierpinski
