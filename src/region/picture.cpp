#include "src/region/picture.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace semo::region {

Figure parse_picture(std::string_view text) {
  constexpr std::size_t most_characters = std::size_t{1} << 30;  // Keeps row + column within 32 bits.
  if (text.size() > most_characters) throw Error(Error::Kind::over_limit, "a picture may have at most 2^30 characters");
  std::vector<Cell> cells;
  for (Cell next; !text.empty(); next = {next.row + 1, 0}) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (line[at] == '/') {
        if (slash_starts_row(line, at)) next = {next.row + 1, 0};
        continue;
      }
      next.bonds = sides_of(static_cast<unsigned char>(line[at]));
      if (next.bonds != 0) {
        require_few_cells(static_cast<double>(cells.size() + 1));
        cells.push_back(next);
      } else if (line[at] != ' ' && line[at] != '.') {
        throw Error(Error::Kind::invalid_argument, "row " + std::to_string(next.row + 1) + ", column " +
                                                       std::to_string(next.column + 1) +
                                                       " of the picture is not a cell");
      }
      ++next.column;
    }
  }
  return figure_of(std::move(cells));
}

}  // namespace semo::region
