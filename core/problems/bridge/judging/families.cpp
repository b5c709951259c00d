#include <algorithm>

#include "core/check/cases/pieces.hpp"
#include "core/problems/bridge/judging/parts.hpp"
#include "core/problems/bridge/limits.hpp"

namespace semo::app::bridge::judging {
namespace {

using Inputs = std::vector<std::string>;
using kernel::Random;

std::string rs(std::size_t count) { return std::string(count, 'R'); }

std::string over_twins(const std::string& scroll, const std::string& stones) {
  return Crossing(scroll, stones, stones).input();
}

// Spoils stones until the answer keeps the judge's promise. It then tends to be just under it.
std::string thinned(Crossing crossing, Random& random) {
  while (walks(crossing) > largest_answer) {
    std::string& stones = crossing.bridges[random.below(2)];
    const std::size_t stone = random.below(stones.size());
    stones[stone] = random_word(random, judge_letters, 1)[0];
  }
  return crossing.input();
}

// Random stones of those letters, with one walk laid in that uses the first stone and the last.
Crossing with_a_walk(Random& random, std::string_view letters, std::size_t steps, std::size_t size) {
  Crossing crossing(random_word(random, letters, steps), "", "");
  for (std::string& stones : crossing.bridges) stones = random_word(random, letters, size);
  std::size_t side = random.below(2);
  for (std::size_t stone = 0, step = 0; step < steps && steps <= size; ++stone) {
    const bool is_last = step + 1 == steps;
    if (is_last ? stone + 1 < size : step > 0 && random.below(size - stone) >= steps - step) continue;
    crossing.bridges[side][stone] = crossing.scroll[step++];
    side = 1 - side;
  }
  return crossing;
}

Inputs samples() { return {"RGS\nRINGSR\nGRGGNS\n", "RINGS\nSGNIRSGNIR\nGNIRSGNIRS\n", "GG\nGGGGRRRR\nIIIIGGGG\n"}; }

Inputs tiny() {
  Inputs inputs;
  for (const char* scroll : {"R", "RR", "RI"}) {
    for (const std::size_t size : {1U, 2U}) {
      for (const std::string& stones : all_words("RI", 2 * size)) {
        inputs.push_back(Crossing(scroll, stones.substr(0, size), stones.substr(size)).input());
      }
    }
  }
  return inputs;
}

std::string at_random(Random& random, std::size_t size) {
  const std::string letters = some_letters(random, judge_letters, random.below(2) == 0 ? 5 : 2 + random.below(2));
  const std::size_t steps = random_between(random, 1, std::min(longest_scroll, (2 * size + 2) / 3));
  return thinned(with_a_walk(random, letters, steps, size), random);
}

Inputs extremes() {
  return {over_twins("S", std::string(longest_bridge, 'S')),
          over_twins("G", std::string(longest_bridge, 'N')),
          over_twins("RR", rs(longest_bridge)),
          over_twins(rs(longest_scroll), "R"),
          over_twins(rs(longest_scroll), rs(longest_scroll)),
          over_twins(rs(longest_scroll), rs(longest_scroll - 1))};
}

std::string longest_scroll_over(Random& random, std::size_t size) {
  return thinned(with_a_walk(random, judge_letters, longest_scroll, size), random);
}

// R^k G over a run of R into which G are inserted. A G after r stones ends C(r, k) walks, and leaves the others as
// they were, so a greedy choice gives any answer. Nothing if it takes more than `size` stones.
std::optional<std::string> with_answer(std::uint64_t answer, std::size_t k, std::size_t size) {
  std::vector<std::uint64_t> worth{1};  // C(k + i, k)
  while (worth.back() <= answer && worth.size() <= size)
    worth.push_back(worth.back() * (k + worth.size()) / worth.size());
  Crossing crossing(rs(k) + "G", "", "");
  for (; !worth.empty(); worth.pop_back()) {
    const std::uint64_t count = answer / worth.back();
    answer %= worth.back();
    if (count > 2 * size) return std::nullopt;
    if (count == 0 && crossing.length() == 0) continue;
    const std::string run = rs(worth.size() == 1 ? k : 1);
    crossing.bridges[0].insert(0, run + std::string((count + 1) / 2, 'G'));
    crossing.bridges[1].insert(0, run + std::string(count / 2, 'G') + std::string(count % 2, 'S'));
  }
  if (crossing.length() > size) return std::nullopt;
  for (std::string& stones : crossing.bridges) stones.resize(size, 'N');
  return crossing.input();
}

// Room for any legal answer with k = 12: at most 37 R, and at most 43 columns of G.
constexpr std::size_t roomy_size = 80;

std::string roomy_with_answer(std::uint64_t answer, std::size_t size) {
  return with_answer(answer, 12, size).value_or("");
}

// With one letter there are 2 C(n, m) walks. These are the shortest inputs past 2^15, 2^16 and 10^9+7, and the largest
// answers of the shortest and the longest scroll that can come near 2^31.
Inputs large_answers() {
  return {over_twins(rs(7), rs(17)), over_twins(rs(8), rs(18)),  over_twins(rs(15), rs(32)),
          over_twins(rs(6), rs(98)), over_twins(rs(20), rs(33)), roomy_with_answer(largest_answer, roomy_size)};
}

std::string just_under_the_promise(Random& random, std::size_t size) {
  const std::string letters = some_letters(random, judge_letters, size < 80 ? 1 : 2);
  return thinned(with_a_walk(random, letters, random_between(random, 14, 17), size), random);
}

constexpr std::uint64_t habitual_moduli[] = {10'007, 998'244'353, 1'000'000'007, 1'000'000'009};

Inputs on_moduli() {
  Inputs inputs;
  for (const std::uint64_t modulus : habitual_moduli) inputs.push_back(roomy_with_answer(modulus, roomy_size));
  return inputs;
}

std::string next_to_a_modulus(Random& random, std::size_t size) {
  const std::uint64_t modulus = habitual_moduli[random.below(std::size(habitual_moduli))];
  return roomy_with_answer(modulus - 1 + random.below(3), size);
}

// A run of one letter spells the start of the scroll in countless ways, none of which can be finished; or, mirrored,
// its end. The odd letter is on the bridges, early, so that no quick test sees that.
std::string dead_ends(Random& random, std::size_t size, bool has_walks) {
  const std::string letters = some_letters(random, judge_letters, 2);
  const std::size_t steps = random_between(random, longest_scroll - 2, longest_scroll);
  Crossing crossing(std::string(steps - 1, letters[0]) + letters[1], "", "");
  for (std::string& stones : crossing.bridges) {
    stones.assign(size, letters[0]);
    stones[(has_walks ? steps : 0) + random.below(3)] = letters[1];
  }
  if (random.below(2) == 0) {
    for (std::string* word : {&crossing.scroll, &crossing.bridges[0], &crossing.bridges[1]}) {
      std::reverse(word->begin(), word->end());
    }
  }
  return crossing.input();
}

Inputs overflowing_cells() {
  return {over_twins(rs(19) + "G", rs(longest_bridge)), over_twins("G" + rs(19), rs(longest_bridge))};
}

Inputs hopeless_searches() { return {over_twins(rs(19) + "G", rs(30)), over_twins("G" + rs(19), rs(30))}; }

}  // namespace

std::vector<Family> families() {
  constexpr std::size_t most = longest_bridge;
  return {
      {.name = "samples", .purpose = {"원래 문제의 예제", "the judge's samples"}, .fixed = samples},
      {.name = "tiny",
       .purpose = {"두 글자로 된, 길이가 2 이하인 모든 입력", "every input of two letters and lengths up to 2"},
       .fixed = tiny},
      {.name = "random",
       .purpose = {"건너는 방법이 있는 무작위 입력", "random stones, with at least one walk"},
       .make = at_random,
       .least_size = 1,
       .sizes = {3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 12, 14, 17, 21, 26, 33, 40, 51, 65, 80, most - 1, most}},
      {.name = "limits",
       .purpose = {"두루마리와 돌다리의 길이가 상한이나 하한인 입력", "scrolls and bridges at their limits"},
       .fixed = extremes,
       .make = longest_scroll_over,
       .least_size = 1,
       .sizes = {20, 21, most, most}},
      {.name = "large",
       .purpose = {"답이 2^31-1이거나 그에 가까운 입력", "answers up to exactly 2^31-1"},
       .fixed = large_answers,
       .make = just_under_the_promise,
       .least_size = 36,
       .sizes = {36, 40, 50, 90, most}},
      {.name = "modulus",
       .purpose = {"답이 흔히 쓰는 나누는 수와 같거나 1 차이인 입력", "answers on and next to the usual moduli"},
       .fixed = on_moduli,
       .make = next_to_a_modulus,
       .least_size = roomy_size,
       .sizes = {most}},
      {.name = "search",
       .purpose = {"답은 0이지만 탐색이 폭발하는 입력", "an answer of 0 after a search that blows up"},
       .fixed = hopeless_searches,
       .make = [](Random& random, std::size_t size) { return dead_ends(random, size, false); },
       .least_size = 30,
       .sizes = {40, 45, 60, most}},
      {.name = "overflow",
       .purpose = {"답은 0이거나 작지만 표의 칸이 2^63을 넘는 입력",
                   "table cells past 2^63, and an answer of 0 or a few"},
       .fixed = overflowing_cells,
       .make = [](Random& random, std::size_t size) { return dead_ends(random, size, true); },
       .least_size = 98,
       .sizes = {most, most, most}},
  };
}

}  // namespace semo::app::bridge::judging
