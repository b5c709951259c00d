#include "core/problems/region/picture.hpp"

#include <algorithm>

#include "core/problems/region/canvas.hpp"
#include "core/problems/region/sheet.hpp"
#include "core/text/comments.hpp"
#include "core/text/unicode.hpp"
#include "src/region/building.hpp"

namespace semo::app {
namespace {

// The most rows and columns that the picture may have.
struct VaxHeader {
  Place place;
  std::int64_t rows;
  std::int64_t columns;
};

std::optional<VaxHeader> header_in(const WrittenLine& line) {
  constexpr std::size_t most_digits = 18;
  std::u32string_view rest = line.text;
  std::int64_t numbers[2] = {};
  for (std::int64_t& number : numbers) {
    const std::u32string_view word = take_word(rest);
    if (word.empty() || word.size() > most_digits || !std::all_of(word.begin(), word.end(), is_digit)) return {};
    number = std::stoll(to_utf8(word));
  }
  if (!take_word(rest).empty()) return {};
  return VaxHeader{line.place(0), numbers[0], numbers[1]};
}

void check_header(const VaxHeader& header, const region::Grid& grid, PictureCanvas& canvas) {
  const std::int32_t rows = grid.back().row + 1;
  std::int32_t columns = 0;
  for (const region::Cell& cell : grid) columns = std::max(columns, cell.column + 1);
  // The format allows a header that is too large, but rows may also have been lost.
  if (rows == header.rows && columns <= header.columns) return;
  canvas.doubt(rows > header.rows || columns > header.columns, header.place,
               say("머리글에는 {}행 {}열이라고 되어 있지만 그림은 {}행 {}열입니다",
                   "the header gives rows and columns as {} {}, but the picture has {} {}", header.rows, header.columns,
                   rows, columns));
}

Message not_a_cell(char32_t character) {
  Text advice("제목, 머리글, 주석이라면 앞에 %를 붙이세요", "put % before a title, a header or a comment");
  if (is_digit(character)) {
    advice = {"숫자는 그림 앞의 '행 수 열 수' 줄에만 쓸 수 있습니다. 머리글과 행 번호는 지우세요",
              "digits belong only in a line 'rows columns' before the picture; remove any header and row numbers"};
  } else if (character == '"' || character == '\'') {
    advice = {"따옴표는 한 줄 안에서 열고 닫아야 합니다", "a quote must open and close round one field of one line"};
  } else if (character == '\\') {
    advice = {"줄은 /로 나누세요", "write / between rows"};
  }
  const std::string code = character < 0x80 ? "" : formatted(" (U+{:04X})", static_cast<std::uint32_t>(character));
  return say("칸이 아닌 글자입니다: {}{}. 칸은 X A V < >, 빈 칸은 공백이나 '.'입니다. {}",
             "{}{} is not a cell: cells are X A V < >, and a space or '.' is no cell; {}", in_quotes(character), code,
             advice);
}

// This comes first, since a title or a header would otherwise be taken for a fault in the layout.
void refuse_foreign_characters(WrittenLines lines, const Cursor& cursor) {
  while (const std::optional<WrittenLine> line = lines.next()) {
    for (std::size_t at = 0; at < line->text.size(); ++at) {
      const char32_t character = line->text[at];
      const bool belongs =
          sides_of_glyph(character) != 0 || character == '.' || character == '/' || parts_words(character);
      if (character == '#' && starts_with_error_value(line->text.substr(at), false))
        refuse_error_value(cursor, line->place(at));
      if (!belongs) cursor.fail(line->place(at), not_a_cell(character));
    }
  }
}

// "XX / XX" probably means no gap, while " A/AVA" does.
void check_slashes(const SheetFields::Field& field, const WrittenLine& line, PictureCanvas& canvas) {
  const std::u32string_view text = field.text;
  const std::size_t first = text.find('/');
  if (first == std::u32string_view::npos) return;
  bool spaces_before = true;
  for (std::size_t slash = first; slash != std::u32string_view::npos; slash = text.find('/', slash + 1)) {
    if (!text.substr(slash + 1).starts_with(' ')) return;
    spaces_before = spaces_before && text.substr(0, slash).ends_with(' ');
  }
  canvas.doubt(spaces_before || text.find('/', first + 1) != std::u32string_view::npos,
               line.place(field.offset + first + 1),
               Text("/ 뒤의 공백은 그 줄을 오른쪽으로 밉니다. 공백을 지우거나, 빈 칸이라면 '.'을 쓰세요",
                    "a space after / moves that row to the right; remove it, or write '.' if it is meant"));
}

void draw_line(const WrittenLine& line, const SheetLayout& layout, const Cursor& cursor, PictureCanvas& canvas) {
  const auto put = [&](char32_t character, std::size_t offset) {
    if (!canvas.put(character, line.place(offset))) cursor.fail(line.place(offset), not_a_cell(character));
  };
  SheetFields fields(line, layout.separator);
  while (const std::optional<SheetFields::Field> field = fields.next()) {
    if (layout.cell_a_field) {
      const std::size_t at = field->text.find_first_not_of(' ');
      put(field->blank() ? U'.' : field->text[at], field->offset + (field->blank() ? 0 : at));
    } else if (!field->blank()) {
      check_slashes(*field, line, canvas);
      for (std::size_t at = 0; at < field->text.size(); ++at) {
        if (field->text[at] != '/') {
          put(field->text[at], field->offset + at);
        } else if (region::slash_starts_row(field->text, at)) {
          canvas.end_row();
        }
      }
    }
  }
  canvas.end_row();
}

}  // namespace

region::Figure read_picture(WrittenLines lines, const Cursor& cursor, std::vector<Message>& notes) {
  const std::optional<WrittenLine> first = lines.skip_to_content();
  const std::optional<VaxHeader> header = first ? header_in(*first) : std::nullopt;
  if (header) lines.next();

  refuse_foreign_characters(lines, cursor);
  const SheetLayout layout = find_layout(lines, cursor);
  PictureCanvas canvas(cursor, notes);
  while (const std::optional<WrittenLine> line = lines.next()) {
    if (std::all_of(line->text.begin(), line->text.end(), parts_words)) {
      canvas.skip_row(line->place(0), line->commented);
    } else {
      draw_line(*line, layout, cursor, canvas);
    }
  }
  region::Figure figure = canvas.finish();
  if (figure.grid.empty()) {
    cursor.fail(
        first ? first->place(0) : Place{},
        Text("칸이 하나도 없습니다. X A V < >로 그린 그림이나 triangle 4 같은 도형을 주세요 (#과 %는 주석입니다)",
             "there are no cells; give a picture drawn with X A V < >, or a shape such as triangle 4 (# and % "
             "start comments)"));
  }
  if (header) check_header(*header, figure.grid, canvas);
  return figure;
}

}  // namespace semo::app
