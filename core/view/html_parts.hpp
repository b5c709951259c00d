#pragma once

// The parts of a page that an edit changes. core/view/page/render.js writes the same markup.

#include <string>
#include <vector>

#include "core/view/document.hpp"

namespace semo::app {

[[nodiscard]] std::string panels_html(const Scene& scene);
[[nodiscard]] std::string table_html(const Table& table);
[[nodiscard]] std::string steps_html(const std::vector<Step>& steps);

}  // namespace semo::app
