#include "core/problems/region/canvas.hpp"

#include <utility>

namespace semo::app {
namespace {

bool would_bond(std::uint8_t upper, std::uint8_t lower) {
  return (upper & region::down) != 0 && (lower & region::up) != 0;
}

bool are_alike(std::uint8_t upper, std::uint8_t lower) { return upper == lower; }

}  // namespace

std::uint8_t sides_of_glyph(char32_t character) {
  if (character == U'△' || character == U'▲') return region::up_triangle_sides;
  if (character == U'▽' || character == U'▼') return region::down_triangle_sides;
  return region::sides_of(character);
}

bool PictureCanvas::put(char32_t character, Place place) {
  const std::uint8_t sides = sides_of_glyph(character);
  if (character == ' ') {
    ++spaces_;
    ++column_;
    return true;
  }
  if (sides == 0 && character != '.') return false;

  const bool first_in_row = spaces_ == column_;
  if (!first_in_row && spaces_ == 0) adjacent_letters_ = true;
  if (!first_in_row && spaces_ == 1) parted_letters_.add({place.line, place.column - 1});
  if (spaces_ > 0 && spaces_ % 2 == 0) even_gaps_.add(place);
  odd_gaps_ = odd_gaps_ || spaces_ % 2 != 0;
  wide_glyphs_ = wide_glyphs_ || character >= 0x80;
  spaces_ = 0;

  if (sides != 0) {
    region::require_few_cells(static_cast<double>(cells_.size() + 1));
    const bool is_triangle = sides == region::up_triangle_sides || sides == region::down_triangle_sides;
    const bool starts_row = cells_.size() == row_begin_;
    const bool repeats = !starts_row && cells_.back().column + 1 == column_ && cells_.back().bonds == sides;
    rows_alternate_ = rows_alternate_ && is_triangle && !repeats;
    if (starts_row) row_place_ = place;
    cells_.push_back({row_, column_, sides});
  }
  ++column_;
  return true;
}

void PictureCanvas::end_row() {
  if (blank_lines_.count + comment_lines_.count == 0) {
    adjacent_rows_ = adjacent_rows_ || has_last_row_;
    if (rows_alternate_ && any_stacked(are_alike)) shifted_rows_.add(row_place_);
  } else if (any_stacked(would_bond)) {
    if (blank_lines_.count == 0) {
      cursor_.fail(comment_lines_.first,
                   Text("두 줄 사이의 주석 줄이 빈 줄로 세어지는지 분명하지 않습니다. 주석을 줄 끝으로 옮기거나, "
                        "띄우려면 앞에 '.'을 쓰세요",
                        "a comment line between two rows may or may not part them; move it to the end of a row, or "
                        "put '.' before it for an empty row"));
    }
    parted_rows_.add(blank_lines_.first);
  }
  last_row_begin_ = std::exchange(row_begin_, cells_.size());
  has_last_row_ = true;
  blank_lines_ = comment_lines_ = {};
  ++row_;
  column_ = spaces_ = 0;
}

void PictureCanvas::skip_row(Place place, bool commented) {
  (commented ? comment_lines_ : blank_lines_).add(place);
  ++row_;
}

bool PictureCanvas::any_stacked(bool (*test)(std::uint8_t upper, std::uint8_t lower)) const {
  std::size_t above = last_row_begin_;
  for (std::size_t below = row_begin_; below < cells_.size(); ++below) {
    while (above < row_begin_ && cells_[above].column < cells_[below].column) ++above;
    if (above == row_begin_ || cells_[above].column != cells_[below].column) continue;
    if (test(cells_[above].bonds, cells_[below].bonds)) return true;
  }
  return false;
}

void PictureCanvas::doubt(bool strong, Place place, const Message& cause) {
  if (strong) cursor_.fail(place, cause);
  constexpr std::size_t most_notes = 5;
  if (notes_.size() == most_notes) return;
  notes_.push_back(say("{}:{}:{}: 주의: {}", "{}:{}:{}: note: {}", cursor_.name(), place.line, place.column, cause));
}

region::Figure PictureCanvas::finish() {
  if (parted_rows_.count > 0 && !adjacent_rows_) {
    doubt(parted_rows_.count >= 2, parted_rows_.first,
          Text("줄마다 빈 줄이 끼어 있어 위아래 칸이 닿지 않습니다. 빈 줄을 지우거나, 띄우려면 '.'을 쓰세요",
               "a blank line follows every row, so no two rows touch; remove the blank lines, or write '.' on one "
               "that is meant"));
  } else if (parted_rows_.count > 0) {
    doubt(false, parted_rows_.first,
          Text("이 빈 줄 때문에 위아래 칸이 닿지 않습니다. 빈 줄을 지우거나, 일부러 띄운 것이라면 '.'을 쓰세요",
               "this blank line parts two rows that would touch; remove it, or write '.' on it if it is meant"));
  }
  if (shifted_rows_.count > 0 && rows_alternate_) {
    doubt(false, shifted_rows_.first,
          Text("같은 방향의 삼각형이 위아래로 놓여 삼각 격자가 아닙니다. 이 줄이나 윗줄이 한 칸 밀리지 않았는지 보세요",
               "triangles that point the same way are stacked, so this is not the triangular lattice; this row or the "
               "one above may have slipped by a column"));
  }
  if (parted_letters_.count > 0 && !adjacent_letters_) {
    doubt(parted_letters_.count >= 4, parted_letters_.first,
          Text("글자마다 공백이 끼어 있어 좌우 칸이 닿지 않습니다. 공백을 지우거나, 띄우려면 '.'을 쓰세요",
               "a space follows every letter, so no two columns touch; remove the spaces, or write '.' for one that "
               "is meant"));
  }
  region::Figure figure = region::figure_of(std::move(cells_));
  if (wide_glyphs_ && even_gaps_.count > 0 && !odd_gaps_ && !figure.up_parity) {
    cursor_.fail(
        even_gaps_.first,
        Text("△와 ▽가 번갈아 놓이지 않습니다. 한 칸을 공백 두 개로 띄운 것 같습니다. 빈 칸마다 '.' 하나를 쓰세요",
             "the triangles do not alternate, perhaps because two spaces stand for one cell; write one '.' "
             "for each empty place"));
  }
  return figure;
}

}  // namespace semo::app
