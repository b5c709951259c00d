#pragma once

#include <string>

#include "core/view/scene.hpp"

namespace semo::app {

struct Image {
  std::string svg;
  double width = 0;
  double height = 0;
};

/// A whole SVG file, on a background of its own that follows the reader's light or dark mode.
[[nodiscard]] Image render_svg(const Scene& scene, Language language);

/// An <svg> element for a page, with its labels in both languages. core/view/page/render.js writes the same.
[[nodiscard]] std::string inline_svg(const Panel& panel);

/// The small picture beside a legend's entry.
[[nodiscard]] Panel swatch_of(const Key& key);

}  // namespace semo::app
