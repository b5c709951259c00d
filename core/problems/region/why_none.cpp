#include "core/problems/region/why_none.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/text/words.hpp"
#include "src/matching/engine.hpp"
#include "src/region/building.hpp"

namespace semo::app {
namespace {

std::string places_of(const region::Grid& grid, const std::vector<matching::Vertex>& cells) {
  constexpr std::size_t most_shown = 12;
  std::vector<std::string> places;
  for (std::size_t at = 0; at < std::min(cells.size(), most_shown); ++at) {
    places.push_back(formatted("({},{})", grid[cells[at]].row + 1, grid[cells[at]].column + 1));
  }
  return joined(places, " ") + (cells.size() > most_shown ? " ..." : "");
}

Message cause_of(const matching::Obstacle& obstacle, const region::Grid& grid, const std::optional<int>& up_parity) {
  if (obstacle.kind == matching::Obstacle::Kind::unequal_colours) {
    if (!up_parity) {
      return say("체스판처럼 칠하면 두 색의 칸 수가 {}개, {}개로 다른데 짝은 두 색을 하나씩 덮습니다",
                 "the colours are unequal: as on a chessboard, {} cells are black and {} white, and a pair covers one "
                 "of each",
                 obstacle.even_cells, obstacle.odd_cells);
    }
    const std::size_t counts[] = {obstacle.even_cells, obstacle.odd_cells};
    return say("위를 향한 삼각형은 {}개, 아래를 향한 삼각형은 {}개인데 짝은 둘을 하나씩 덮습니다",
               "the colours are unequal: {} triangles point up and {} down, and a pair covers one of each",
               counts[*up_parity], counts[1 - *up_parity]);
  }
  if (obstacle.neighbours.empty()) {
    return say("(행,열)이 {}인 칸에는 짝지을 이웃이 없습니다",
               "the cell at (row,column) {} has no neighbour to pair with", places_of(grid, obstacle.vertices));
  }
  return say("칸 {0}개의 이웃이 {2}개뿐입니다. (행,열)로 칸은 {1}, 이웃은 {3}",
             "too few neighbours: the {0} cells at (row,column) {1} can pair only with the {2} at {3}",
             obstacle.vertices.size(), places_of(grid, obstacle.vertices), obstacle.neighbours.size(),
             places_of(grid, obstacle.neighbours));
}

}  // namespace

std::optional<Message> why_no_pairs_only(const region::Figure& figure) {
  const std::optional<matching::Obstacle> obstacle = matching::find_obstacle(region::lean_graph_of(figure.grid));
  if (!obstacle) return std::nullopt;
  return say("짝만으로는 덮을 수 없습니다. {}", "pairs alone cannot tile it; {}",
             cause_of(*obstacle, figure.grid, figure.up_parity));
}

}  // namespace semo::app
