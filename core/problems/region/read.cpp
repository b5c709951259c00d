#include "core/problems/region/read.hpp"

#include <utility>
#include <vector>

#include "core/problems/region/picture.hpp"

namespace semo::app {

Failure too_many_cells(const region::TooManyCells& error, const Message& advice) {
  return {Fault::over_limit, say("칸이 {:.7g}개 이상인데 한도는 {}개입니다{}",
                                 "this region has at least {:.7g} cells, and the limit is {}{}", error.cells,
                                 region::most_cells, advice.empty() ? advice : Message(". ", "; ") + advice)};
}

RegionInput read_region(Cursor& cursor, const Host& host) {
  InputAllowance allowance(host);
  Comments comments(cursor);
  const std::u32string text = read_without_comments(cursor, comments, allowance);
  WrittenLines lines(text);
  std::vector<Message> notes;
  skip_titles(lines, cursor, notes);
  try {
    std::optional<RegionInput> input = read_shape(lines, cursor, notes, allowance);
    if (!input) input = read_picture(lines, cursor, notes);
    if (std::holds_alternative<region::Figure>(*input)) comments.refuse_lone_hashes();
    for (const Message& note : notes) host.note(note);
    return std::move(*input);
  } catch (const region::TooManyCells& error) {
    throw too_many_cells(error);
  }
}

}  // namespace semo::app
