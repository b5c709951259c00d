#include "core/problems/region/canvas.hpp"

#include <algorithm>
#include <utility>

#include "core/text/decoration.hpp"
#include "src/region/building.hpp"

namespace semo::app {
namespace {

bool would_bond(std::uint8_t upper, std::uint8_t lower) {
  return (upper & region::down) != 0 && (lower & region::up) != 0;
}

bool are_alike(std::uint8_t upper, std::uint8_t lower) { return upper == lower; }

char32_t letter_of_glyph(char32_t character) {
  if (character == U'△' || character == U'▲') return 'A';
  return character == U'▽' || character == U'▼' ? U'V' : character;
}

std::uint8_t sides_of_letter(char letter) { return region::sides_of(static_cast<unsigned char>(letter)); }
bool has_cells(std::string_view row) { return row.find_first_not_of('.') != std::string_view::npos; }

}  // namespace

std::uint8_t sides_of_glyph(char32_t character) { return region::sides_of(letter_of_glyph(character)); }

bool PictureCanvas::put(char32_t character, Place place) {
  const std::uint8_t sides = sides_of_glyph(character);
  if (character == ' ') {
    ++spaces_;
    row_ += '.';
    return true;
  }
  if (sides == 0 && character != '.') return false;

  const bool first_in_row = spaces_ == row_.size();
  if (!first_in_row && spaces_ == 0) adjacent_letters_ = true;
  if (!first_in_row && spaces_ == 1) parted_letters_.add({place.line, place.column - 1});
  if (spaces_ > 0 && spaces_ % 2 == 0) even_gaps_.add(place);
  odd_gaps_ = odd_gaps_ || spaces_ % 2 != 0;
  wide_glyphs_ = wide_glyphs_ || character >= 0x80;
  spaces_ = 0;

  if (sides != 0) {
    const bool is_triangle = sides == region::up_triangle_sides || sides == region::down_triangle_sides;
    const bool repeats = !row_.empty() && sides_of_letter(row_.back()) == sides;
    rows_alternate_ = rows_alternate_ && is_triangle && !repeats;
    if (!row_place_) row_place_ = place;
  }
  row_ += static_cast<char>(letter_of_glyph(character));
  return true;
}

void PictureCanvas::end_row() {
  if (blank_lines_.count + comment_lines_.count == 0) {
    adjacent_rows_ = adjacent_rows_ || last_row_.has_value();
    if (rows_alternate_ && row_place_ && any_stacked(are_alike)) shifted_rows_.add(*row_place_);
  } else if (any_stacked(would_bond)) {
    if (blank_lines_.count == 0) {
      cursor_.fail(comment_lines_.first,
                   Text("두 줄 사이의 주석 줄이 빈 줄로 세어지는지 분명하지 않습니다. 주석을 줄 끝으로 옮기거나, "
                        "띄우려면 앞에 '.'을 쓰세요",
                        "a comment line between two rows may or may not part them; move it to the end of a row, or "
                        "put '.' before it for an empty row"));
    }
    parted_rows_.add(blank_lines_.first);
  } else if (row_place_ && last_row_ && has_cells(*last_row_)) {
    parted_pieces_.add(blank_lines_.count > 0 ? blank_lines_.first : comment_lines_.first);
  }
  plain_.append(row_).push_back('\n');
  last_row_ = std::exchange(row_, {});
  row_place_.reset();
  blank_lines_ = comment_lines_ = {};
  spaces_ = 0;
}

void PictureCanvas::skip_row(Place place, bool commented) {
  (commented ? comment_lines_ : blank_lines_).add(place);
  plain_ += '\n';
}

bool PictureCanvas::any_stacked(bool (*test)(std::uint8_t upper, std::uint8_t lower)) const {
  for (std::size_t at = 0; last_row_ && at < std::min(row_.size(), last_row_->size()); ++at) {
    if (row_[at] != '.' && test(sides_of_letter((*last_row_)[at]), sides_of_letter(row_[at]))) return true;
  }
  return false;
}

void PictureCanvas::doubt(bool strong, Place place, const Message& cause) {
  if (strong) cursor_.fail(place, cause);
  constexpr std::size_t most_notes = 5;
  if (notes_.size() == most_notes) return;
  notes_.push_back(note_at(cursor_, place, cause));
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
  if (parted_pieces_.count > 0) {
    doubt(false, parted_pieces_.first,
          Text("이 줄의 위와 아래를 한 영역의 두 조각으로 읽었습니다. 서로 다른 그림이라면 하나씩 주고, 아니라면 이 "
               "줄에 '.'을 쓰세요",
               "the rows above and below this line were read as two pieces of one region; give two pictures one at a "
               "time, or write '.' on this line"));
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
  region::Figure figure = region::parse_picture(plain_);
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
