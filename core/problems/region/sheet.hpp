#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "core/problems/region/written.hpp"

namespace semo::app {

/// The fields of a line, without their quotes. A line with no separator is one field.
class SheetFields {
 public:
  struct Field {
    std::size_t index;
    std::size_t offset;  ///< of `text` in the line
    std::u32string_view text;

    [[nodiscard]] bool blank() const { return text.find_first_not_of(' ') == std::u32string_view::npos; }
  };

  SheetFields(const WrittenLine& line, char32_t separator) : line_(line), separator_(separator) {}

  std::optional<Field> next();

 private:
  WrittenLine line_;
  char32_t separator_;
  std::size_t offset_ = 0;
  std::size_t index_ = 0;
};

/// How a picture lies in lines that may have come from a spreadsheet.
struct SheetLayout {
  char32_t separator = ',';
  bool cell_a_field = false;  ///< otherwise one column holds whole rows, as plain text does too
};

/// Fails where the lines fit neither layout, as a picture with tabs of unknown width does.
[[nodiscard]] SheetLayout find_layout(const WrittenLines& lines, const Cursor& cursor);

}  // namespace semo::app
