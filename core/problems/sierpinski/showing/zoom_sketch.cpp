#include "core/problems/sierpinski/showing/zoom.hpp"

namespace semo::app::sierpinski {
namespace {

// A triangle of `size` lines and twice as many columns. Its slanting sides are its first and last characters.
struct Outline {
  std::size_t top = 0;
  std::size_t left = 0;
  std::size_t size = 0;
  bool is_hole = false;

  [[nodiscard]] std::size_t first(std::size_t line) const { return left + (is_hole ? line : size - 1 - line); }
  [[nodiscard]] std::size_t last(std::size_t line) const { return 2 * (left + size) - 1 - first(line); }
};

Outline outline_at(Outline outline, std::string_view path) {
  for (const char digit : path) {
    const std::size_t half = outline.size / 2;
    const std::size_t indent = digit == '2' ? 0 : (digit == '3' ? 2 * half : half);
    outline = {outline.top + (digit == '1' ? 0 : half), outline.left + indent, half, digit == '4'};
  }
  return outline;
}

// `side` is numbered as a Contact's.
void trace_side(Sketch& sketch, const Outline& outline, std::size_t side, char mark, Role role) {
  if (side == 0) {
    const std::size_t row = outline.is_hole ? outline.top - 1 : outline.top + outline.size - 1;
    for (std::size_t at = 1; at + 1 < 2 * outline.size; ++at) sketch.put(row, outline.left + at, mark, role);
    return;
  }
  const bool is_left = (side == 2) != outline.is_hole;
  for (std::size_t line = 0; line < outline.size; ++line) {
    sketch.put(outline.top + line, is_left ? outline.first(line) : outline.last(line), mark, role);
  }
}

void trace_gasket(Sketch& sketch, const Outline& outline, std::size_t levels) {
  if (levels > 0) {
    for (const std::string_view corner : {"1", "2", "3"}) trace_gasket(sketch, outline_at(outline, corner), levels - 1);
    return;
  }
  for (std::size_t side = 0; side < 3; ++side) trace_side(sketch, outline, side, "_\\/"[side], Role::ink);
}

void fill_in(Sketch& sketch, const Outline& outline, const Marked& marked) {
  for (std::size_t line = 0; line < outline.size; ++line) {
    for (std::size_t column = outline.first(line) + 1; column < outline.last(line); ++column) {
      sketch.shade(outline.top + line, column, marked.key.texture, marked.key.role);
    }
  }
  if (!outline.is_hole) trace_side(sketch, outline, 0, '_', marked.key.role);
  const std::size_t line = outline.is_hole ? (outline.size - 1) / 3 : outline.size - 2;
  const std::size_t room = outline.last(line) - outline.first(line) - 1;
  // A label must leave some of the texture, by which the legend knows the triangle.
  if (marked.label.size() >= room) return;
  const std::string text = marked.label.size() + 4 <= room ? " " + marked.label + " " : marked.label;
  sketch.write(outline.top + line, outline.left + outline.size - (text.size() + 1) / 2, text, marked.key.role);
}

}  // namespace

Sketch zoom_sketch(const Zoom& zoom, std::size_t size) {
  const Outline root{0, 0, size << sketch_levels};
  Sketch sketch;
  trace_gasket(sketch, root, sketch_levels);
  for (const Marked& support : zoom.supports) fill_in(sketch, outline_at(root, support.path), support);
  const Outline inner = outline_at(root, zoom.inner.path);
  fill_in(sketch, inner, zoom.inner);
  for (const Contact& contact : zoom.contacts) trace_side(sketch, inner, contact.side, '*', contact.role);
  return sketch;
}

}  // namespace semo::app::sierpinski
