#pragma once

#include "core/problems/host.hpp"
#include "core/view/svg.hpp"

namespace semo::app {

/// Through rsvg-convert, without which it is an `environment` Failure. The converter's memory counts as ours.
[[nodiscard]] std::string render_png(const Image& image, const Host& host);

}  // namespace semo::app
