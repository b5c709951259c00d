#include "core/problems/region/sheet.hpp"

#include <algorithm>

namespace semo::app {
namespace {

constexpr std::size_t nowhere = std::u32string_view::npos;

// Commas and semicolons are never part of a picture, so the first one is the separator.
char32_t separator_in(WrittenLines lines) {
  while (const std::optional<WrittenLine> line = lines.next()) {
    const auto found =
        std::find_if(line->text.begin(), line->text.end(), [](char32_t c) { return c == ',' || c == ';'; });
    if (found != line->text.end()) return *found;
  }
  return '\t';
}

}  // namespace

std::optional<SheetFields::Field> SheetFields::next() {
  if (offset_ > line_.text.size()) return std::nullopt;
  const std::size_t end = std::min(line_.text.find(separator_, offset_), line_.text.size());
  Field field{index_++, offset_, line_.text.substr(offset_, end - offset_)};
  offset_ = end + 1;

  const std::size_t first = field.text.find_first_not_of(' ');
  if (first == nowhere || (field.text[first] != '"' && field.text[first] != '\'')) return field;
  const std::size_t last = field.text.find_last_not_of(' ');
  const bool closed = last > first && field.text[last] == field.text[first];
  if (closed || line_.commented) {  // A comment takes the closing quote with it.
    field.text = field.text.substr(first + 1, closed ? last - first - 1 : nowhere);
    field.offset += first + 1;
  }
  return field;
}

SheetLayout find_layout(const WrittenLines& lines, const Cursor& cursor) {
  const char32_t separator = separator_in(lines);
  const bool tabs = separator == '\t';
  std::optional<std::size_t> column;
  std::optional<Place> not_one_column;
  bool cell_a_field = true;
  for (WrittenLines rest = lines; const std::optional<WrittenLine> line = rest.next();) {
    SheetFields fields(*line, separator);
    bool spaces_before_tab = false;
    while (const std::optional<SheetFields::Field> field = fields.next()) {
      // Spaces beside a tab suggest a drawing, not a sheet.
      if (tabs && field->text.size() > 1) cell_a_field = false;
      if (field->blank()) {
        spaces_before_tab = spaces_before_tab || (tabs && !field->text.empty());
        continue;
      }
      if (field->text.find_first_not_of(' ') != field->text.find_last_not_of(' ')) cell_a_field = false;
      if (!column) column = field->index;
      if (!not_one_column && (field->index != *column || spaces_before_tab))
        not_one_column = line->place(field->offset);
    }
  }
  if (!not_one_column || cell_a_field) return {separator, not_one_column.has_value()};

  if (!tabs) {
    cursor.fail(*not_one_column, Text("표는 셀마다 한 글자씩이거나, 한 열에만 그림이 있어야 합니다",
                                      "a sheet must hold one letter a field, or the whole picture in one column"));
  }
  for (WrittenLines rest = lines; const std::optional<WrittenLine> line = rest.next();) {
    if (const std::size_t tab = line->text.find('\t'); tab != nowhere) {
      not_one_column = line->place(tab);
      break;
    }
  }
  cursor.fail(*not_one_column, Text("탭은 너비를 알 수 없어 칸의 위치를 정할 수 없습니다. 공백이나 '.'으로 바꾸세요",
                                    "a tab has no fixed width, so the cells' places are unclear; write spaces or '.' "
                                    "instead (the command expand does that)"));
}

}  // namespace semo::app
