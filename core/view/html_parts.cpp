#include "core/view/html_parts.hpp"

#include "core/view/markup.hpp"
#include "core/view/svg.hpp"

namespace semo::app {

std::string panels_html(const Scene& scene) {
  constexpr double widest_that_shrinks = 520;  // On a phone, a wider panel scrolls instead.
  std::string html;
  for (const Panel& panel : scene.panels) {
    html += formatted(R"(<div class="{}"><div class="title">{}</div>{}</div>)",
                      panel.width <= widest_that_shrinks ? "panel shrinks" : "panel", bilingual(panel.title),
                      inline_svg(panel));
  }
  return html;
}

std::string table_html(const Table& table) {
  std::string html;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    html += "<tr>";
    for (std::size_t column = 0; column < table.rows[row].size(); ++column) {
      const TableCell& cell = table.rows[row][column];
      html += formatted("<{0}{1}>{2}</{0}>", row < table.heading_rows || column == 0 ? "th" : "td",
                        attribute("data-name", cell.name), bilingual(cell.text));
    }
    html += "</tr>";
  }
  return html;
}

std::string steps_html(const std::vector<Step>& steps) {
  std::string html;
  for (const Step& step : steps) {
    html += formatted("<li{}{}>{}</li>", attribute("data-finds", step.finds), attribute("data-uses", step.uses),
                      bilingual(step.text));
  }
  return html;
}

}  // namespace semo::app
