#pragma once

#include "cli/request.hpp"

namespace semo::app {

namespace option {
inline constexpr Option by_pairs{
    .name = "by-pairs",
    .value = "",
    .help = {"짝이 0개, 1개, 2개, ...인 방법의 수를 따로", "count the tilings with 0, 1, 2, ... pairs apart"},
    .alias = "by-rhombi"};
inline constexpr Option factor{"factor", "", {"작은 소인수도 출력", "print the small prime factors too"}};
inline constexpr Option plan{
    "plan", "", {"계산하지 않고 방법, 시간, 메모리만 예측", "print the method, time and memory, and compute nothing"}};
inline constexpr Option shard{
    "shard", "I/N", {"N개로 나눈 작업 중 I번째만 계산해 -o에 저장", "do share I of N, and write it to -o for merge"}};
}  // namespace option

void solve_region(const Request& request);

}  // namespace semo::app
