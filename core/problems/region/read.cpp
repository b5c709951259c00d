#include "core/problems/region/read.hpp"

#include <algorithm>
#include <utility>

#include "cli/input.hpp"
#include "core/problems/region/picture.hpp"
#include "core/text/nearest.hpp"
#include "core/text/unicode.hpp"

namespace semo::app {
namespace {

// The shell has taken the blanks between them, so such words may be rows, or pieces of one row.
void refuse_loose_rows(const std::vector<std::string>& words) {
  const auto is_row = [](const std::string& word) {
    const std::u32string letters = to_characters(word);
    return std::none_of(letters.begin(), letters.end(), [](char32_t letter) {
      return letter == ' ' || (is_letter_or_digit(letter) && region::sides_of(letter) == 0);
    });
  };
  if (words.size() < 2 || !std::all_of(words.begin(), words.end(), is_row)) return;
  throw Failure(Fault::bad_input,
                say("그림은 한 낱말로 쓰세요. 줄 사이에는 /, 빈 칸에는 '.'을 씁니다. 예: {}",
                    "write a picture as one word, with / between rows and '.' for no cell; for example {}",
                    in_quotes(joined(words, "/"))));
}

}  // namespace

Failure too_many_cells(const region::TooManyCells& error, const Message& advice) {
  return {Fault::over_limit, say("칸이 {:.7g}개 이상인데 한도는 {}개입니다{}",
                                 "this region has at least {:.7g} cells, and the limit is {}{}", error.cells,
                                 region::most_cells, advice.empty() ? advice : Message(". ", "; ") + advice)};
}

RegionInput read_region_text(Cursor& cursor, std::vector<Message>& notes) {
  const std::u32string text = read_without_comments(cursor);
  try {
    std::optional<RegionInput> shape = read_shape(WrittenLines(text), cursor);
    return shape ? std::move(*shape) : read_picture(WrittenLines(text), cursor, notes);
  } catch (const region::TooManyCells& error) {
    throw too_many_cells(error);
  }
}

RegionInput read_region_input(const Request& request) {
  Cursor cursor = open_instance(request);
  refuse_loose_rows(request.words);
  std::vector<Message> notes;
  RegionInput input = read_region_text(cursor, notes);
  for (const Message& note : notes) request.note(note);
  return input;
}

OneRegion read_region(const Request& request) {
  RegionInput input = read_region_input(request);
  const SizedShape* shape = std::get_if<SizedShape>(&input);
  if (shape == nullptr) return {std::get<region::Figure>(std::move(input)), std::nullopt};
  if (shape->range) {
    throw Failure(Fault::bad_input,
                  say("범위는 solve에서만 쓸 수 있습니다. 크기를 하나만 주세요. 예: {}",
                      "only solve takes a range; give one size, such as {}", shape->term(shape->last()).text()));
  }
  try {
    region::Figure figure = shape->build();
    if (!figure.grid.empty()) return {std::move(figure), *shape};
  } catch (const region::TooManyCells& error) {
    throw too_many_cells(error);
  }
  throw Failure(Fault::bad_input, say("{}: 칸이 하나도 없습니다", "{} has no cells", shape->text()));
}

}  // namespace semo::app
