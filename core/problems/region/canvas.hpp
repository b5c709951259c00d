#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/text/cursor.hpp"
#include "src/region/building.hpp"

namespace semo::app {

/// The sides of a cell's letter or glyph; 0 for any other character.
[[nodiscard]] std::uint8_t sides_of_glyph(char32_t character);

/// Writes a picture out in the library's plain format, and watches for spacing that the writer may not have meant as
/// gaps. Where the signs are strong it fails; where they are slight it adds to `notes` and follows the format.
class PictureCanvas {
 public:
  PictureCanvas(const Cursor& cursor, std::vector<Message>& notes) : cursor_(cursor), notes_(notes) {}

  /// Takes a cell, a space or '.', and returns false for anything else.
  [[nodiscard]] bool put(char32_t character, Place place);
  /// Ends a row that was written out, even if only as dots.
  void end_row();
  /// A line that holds nothing, only separators, or only a comment.
  void skip_row(Place place, bool commented);
  void doubt(bool strong, Place place, const Message& cause);

  [[nodiscard]] region::Figure finish();

 private:
  // How often something was seen, and where first.
  struct Sighting {
    void add(Place place) { first = count++ == 0 ? place : first; }
    std::size_t count = 0;
    Place first;
  };

  /// Whether `test` holds for the sides of some cell of the last row and of the cell under it in this one.
  [[nodiscard]] bool any_stacked(bool (*test)(std::uint8_t upper, std::uint8_t lower)) const;

  const Cursor& cursor_;
  std::vector<Message>& notes_;
  std::string plain_;
  std::string row_;
  std::optional<std::string> last_row_;  // the last that was written out
  Sighting blank_lines_;                 // since that row
  Sighting comment_lines_;               // likewise

  Sighting parted_rows_;
  Sighting parted_pieces_;
  bool adjacent_rows_ = false;

  std::size_t spaces_ = 0;  // just before this column
  Sighting parted_letters_;
  bool adjacent_letters_ = false;

  std::optional<Place> row_place_;  // of this row's first cell
  Sighting shifted_rows_;
  bool rows_alternate_ = true;

  Sighting even_gaps_;
  bool odd_gaps_ = false;
  bool wide_glyphs_ = false;
};

}  // namespace semo::app
