#include "core/problems/problem.hpp"

#include "core/problems/region/read.hpp"
#include "core/problems/region/shards.hpp"
#include "core/problems/region/showing/showing.hpp"
#include "core/problems/region/solve.hpp"

namespace semo::app {

Problem region_problem() {
  return {.name = "region",
          .number = "",
          .summary = {"아무 영역이나 낱칸과 짝으로 덮는 방법의 수", "tilings of any region by single cells and pairs"},
          .what_to_type = {"X A V < >로 그린 그림(빈 칸은 '.', 줄 사이는 /)이나 다음 도형 중 하나를 입력하세요.\n"
                           "  triangle N, hexagon N, hexagon A B C, parallelogram A B, mountain TOPS,\n"
                           "  benzenoid CODE, rectangle ROWS COLUMNS, square N, aztec N",
                           "Type a picture drawn with X A V < > ('.' for no cell, / between rows), or a shape:\n"
                           "  triangle N, hexagon N, hexagon A B C, parallelogram A B, mountain TOPS,\n"
                           "  benzenoid CODE, rectangle ROWS COLUMNS, square N, aztec N"},
          .example = "triangle 4",
          .options = {{&option::by_pairs, "solve"},
                      {&option::pairs_only, "solve list draw"},
                      {&option::exact, "solve"},
                      {&option::mod, "solve"},
                      {&option::factor, "solve merge"},
                      {&option::plan, "solve"},
                      {&option::shard, "solve"},
                      {&option::output, "solve"}},
          .solve = solve_region,
          .showing = region_showing,
          .merge = merge_region};
}

}  // namespace semo::app
