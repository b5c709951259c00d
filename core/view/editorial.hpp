#pragma once

#include <string>

#include "core/view/document.hpp"

namespace semo::app {

[[nodiscard]] std::string render_text(const Document& document, const View& view, bool colour);

/// One page that needs nothing else. It holds both languages, and opens in `language`.
[[nodiscard]] std::string render_html(const Document& document, Language language);

}  // namespace semo::app
