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
  const std::u32string text = read_without_comments(cursor);
  try {
    std::optional<RegionInput> shape = read_shape(WrittenLines(text), cursor);
    if (shape) return std::move(*shape);
    std::vector<Message> notes;
    region::Figure figure = read_picture(WrittenLines(text), cursor, notes);
    for (const Message& note : notes) host.note(note);
    return figure;
  } catch (const region::TooManyCells& error) {
    throw too_many_cells(error);
  }
}

}  // namespace semo::app
