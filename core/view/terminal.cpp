#include "core/view/terminal.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"

namespace semo::app {
namespace {

// Sets pieces left to right below what `sheet` holds, and starts a new row where one would pass the edge.
void flow(Sketch& sheet, const std::vector<Sketch>& pieces, std::size_t columns, std::size_t rows_between) {
  constexpr std::size_t gap = 3;
  std::size_t row = sheet.rows() == 0 ? 0 : sheet.rows() + 1;
  std::size_t column = 0;
  std::size_t pitch = 0;
  // Panels stand in columns; a legend's entries follow each other closely.
  for (const Sketch& piece : pieces) pitch = rows_between == 0 ? 0 : std::max(pitch, piece.columns());
  for (const Sketch& piece : pieces) {
    const std::size_t width = std::max(pitch, piece.columns());
    if (column > 0 && column + width > columns) {
      row = sheet.rows() + rows_between;
      column = 0;
    }
    sheet.paste(row, column, piece);
    column += width + gap;
  }
}

void write_wrapped(Sketch& sketch, std::size_t column, std::string_view text, std::size_t columns) {
  std::size_t row = 0;
  for (const std::string& line : wrapped_lines(text, columns - column)) sketch.write(row++, column, line);
}

}  // namespace

Sketch lay_out(const Scene& scene, const View& view) {
  Sketch sheet;
  write_wrapped(sheet, 0, scene.caption.in(view.language), view.columns);

  std::vector<Sketch> panels;
  for (const Panel& panel : scene.panels) {
    Sketch& titled = panels.emplace_back();
    write_wrapped(titled, 0, panel.title.in(view.language), view.columns);
    titled.paste(titled.rows(), 0, panel.sketch);
  }
  flow(sheet, panels, view.columns, 1);

  std::vector<Sketch> keys;
  for (const Key& key : scene.legend) {
    const bool is_area = key.kind == Shape::Kind::area;
    if (key.texture == ' ') continue;
    Sketch& entry = keys.emplace_back();
    for (std::size_t column = 0; column < 2; ++column) {
      is_area ? entry.shade(0, column, key.texture, key.role) : entry.put(0, column, key.texture, key.role);
    }
    write_wrapped(entry, 3, key.meaning.in(view.language), view.columns);
  }
  flow(sheet, keys, view.columns, 0);
  return sheet;
}

std::vector<std::string> wrapped_lines(std::string_view text, std::size_t columns) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t end = 0;
    std::size_t last_blank = 0;
    for (std::size_t width = 0; end < text.size();) {
      const std::size_t length = std::max<std::size_t>(first_character(text.substr(end)).length, 1);
      if (text[end] == ' ') last_blank = end;
      width += display_width(text.substr(end, length));
      if (width > columns && end > 0) break;
      end += length;
    }
    if (end < text.size() && last_blank > 0) end = last_blank;
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  }
  return lines;
}

}  // namespace semo::app
