#include <algorithm>

#include "core/problems/bridge/showing/row.hpp"

namespace semo::app::bridge {
namespace {

constexpr double margin = 62;
constexpr double stone_pitch = 44;
constexpr double lane = 80;  // From the middle of one bridge to that of the other.

double middle_of(std::size_t column) { return margin + (static_cast<double>(column) + 0.5) * stone_pitch; }

// A box whose corners are cut off by `cut`.
std::vector<Point> outline(Point centre, double half_width, double half_height, double cut) {
  const double left = centre.x - half_width;
  const double right = centre.x + half_width;
  const double top = centre.y - half_height;
  const double bottom = centre.y + half_height;
  if (cut == 0) return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
  return {{left + cut, top},     {right - cut, top},   {right, top + cut},   {right, bottom - cut},
          {right - cut, bottom}, {left + cut, bottom}, {left, bottom - cut}, {left, top + cut}};
}

struct Piece {
  Role role;
  std::vector<Point> corners;
  std::vector<Point> halo;
  std::string name;
};

// A word's name and then its letters. `piece_at` describes the box under one of them.
template <class PieceAt>
void add_word(Panel& panel, const Message& name, const std::u32string& word, const Slots& slots, double y,
              bool with_halos, const PieceAt& piece_at) {
  panel.shapes.push_back(label({margin / 2 - 3, y}, name, 13, Role::faint));
  for (std::size_t column = 0; column < slots.size(); ++column) {
    const Point centre{middle_of(column), y};
    if (!slots[column]) {
      panel.shapes.push_back(label(centre, verbatim("…"), 16, Role::faint));
      continue;
    }
    const Piece piece = piece_at(*slots[column], centre);
    panel.shapes.push_back({Shape::Kind::area, piece.role, piece.corners});
    if (with_halos) panel.shapes.push_back({Shape::Kind::halo, Role::focus, piece.halo, piece.name});
    panel.shapes.push_back(label(centre, verbatim(letter_text(word[*slots[column]])), 17, piece.role));
  }
}

// An arrow that goes on in another row runs along the middle of the lane.
Shape arrow_of(const Hop& hop, double devil_y, double width) {
  const double middle = devil_y + lane / 2;
  const double reach = (hop.from_bridge == 0 ? 1 : -1) * (lane / 2 - 20);
  const Point from = hop.from ? Point{middle_of(*hop.from) + 6, middle - reach} : Point{margin - 10, middle};
  const Point to = hop.to ? Point{middle_of(*hop.to) - 6, middle + reach} : Point{width + 6, middle};
  return {Shape::Kind::arrow, Role::ink, {from, to}};
}

}  // namespace

Panel row_shapes(const Row& row) {
  const Slots& letters = row.excerpt.letters;
  const Slots& stones = row.excerpt.stones;
  Panel panel{.width = margin + static_cast<double>(std::max(letters.size(), stones.size())) * stone_pitch};
  if (!letters.empty()) {
    add_word(panel, scroll_name(), row.words.scroll, letters, 16, row.has_halos, [&](std::size_t letter, Point centre) {
      const std::vector<Point> corners = outline(centre, stone_pitch / 2, 16, 0);
      return Piece{row.letter_role(letter), corners, corners, formatted("s{}", letter + 1)};
    });
    panel.height = 32;
  }
  if (stones.empty()) return panel;

  const double devil_y = letters.empty() ? 38 : 86;
  for (std::size_t column = 0; column < stones.size(); ++column) {
    const std::string number = stones[column] ? std::to_string(*stones[column] + 1) : "";
    panel.shapes.push_back(label({middle_of(column), devil_y - 30}, verbatim(number), 11, Role::faint));
  }
  for (std::size_t bridge = 0; bridge < 2; ++bridge) {
    const double y = devil_y + static_cast<double>(bridge) * lane;
    add_word(panel, bridge_names[bridge](), row.words.bridges[bridge], stones, y, row.has_halos,
             [&](std::size_t stone, Point centre) {
               return Piece{row.stone_role(bridge, stone), outline(centre, 17, 17, 7), outline(centre, 21, 21, 9),
                            stone_name(bridge, stone)};
             });
  }
  for (const Hop& hop : row.hops()) panel.shapes.push_back(arrow_of(hop, devil_y, panel.width));
  panel.height = devil_y + lane + 21;
  return panel;
}

}  // namespace semo::app::bridge
