#include <gmpxx.h>

#include <algorithm>

#include "core/problems/bridge/judging/parts.hpp"
#include "src/kernel/gmp_words.hpp"

namespace semo::app::bridge::judging {
namespace {

using Model = std::function<Count(const Crossing& crossing)>;

std::string decimal(Count count) {
  const std::uint64_t words[] = {static_cast<std::uint64_t>(count), static_cast<std::uint64_t>(count >> 64)};
  return kernel::from_words(words).get_str();
}

Model under(const Rules& rules) {
  return [rules](const Crossing& crossing) { return walks(crossing, rules); };
}

// The calls that a recursive search makes. If it `remembers`, it goes on only once from a state that has walks; from
// one that has none, it goes on every time.
double calls_of_search(const Crossing& crossing, bool remembers) {
  const std::size_t letters = crossing.scroll.size();
  // The letters from k on can be spelt from a stone of that bridge just if that stone is before alive_before[k][side].
  std::vector<std::array<std::size_t, 2>> alive_before(letters + 1, {crossing.length() + 1, crossing.length() + 1});
  for (std::size_t k = letters; k-- > 0;) {
    for (const std::size_t side : {0U, 1U}) {
      const std::size_t next = alive_before[k + 1][1 - side];
      alive_before[k][side] = next < 2 ? 0 : crossing.bridges[side].rfind(crossing.scroll[k], next - 2) + 1;
    }
  }
  double calls = 0;
  std::vector<std::array<double, 2>> expansions(crossing.length());
  for (std::size_t k = 0; k < letters; ++k) {
    std::array<double, 2> behind{k == 0 ? 1.0 : 0.0, k == 0 ? 1.0 : 0.0};
    for (std::size_t stone = 0; stone < crossing.length(); ++stone) {
      const std::array<double, 2> earlier = expansions[stone];
      for (const std::size_t side : {0U, 1U}) {
        const double visits = crossing.bridges[side][stone] == crossing.scroll[k] ? behind[1 - side] : 0;
        calls += visits;
        expansions[stone][side] = remembers && stone < alive_before[k][side] ? std::min(visits, 1.0) : visits;
      }
      behind = {behind[0] + earlier[0], behind[1] + earlier[1]};
    }
  }
  return calls;
}

Prediction of_search(Crossing crossing, bool remembers, bool backwards) {
  // Python makes the first number of calls in time, and C cannot make the second.
  constexpr double few = 1e5;
  constexpr double too_many = 1e9;
  if (backwards) {
    for (std::string* word : {&crossing.scroll, &crossing.bridges[0], &crossing.bridges[1]}) {
      std::reverse(word->begin(), word->end());
    }
  }
  using Kind = Prediction::Kind;
  const double calls = calls_of_search(crossing, remembers);
  return {decimal(walks(crossing)), calls < few        ? Kind::prints
                                    : calls < too_many ? Kind::may_be_too_slow
                                                       : Kind::too_slow};
}

void add_slow_searches(std::vector<Mistake>& all) {
  for (const bool backwards : {false, true}) {
    all.push_back(
        {"zero_as_unknown",
         Text("메모의 0을 '아직 계산하지 않음'으로 봐서, 답이 0인 상태를 매번 다시 탐색합니다. -1로 초기화하세요.",
              "The memo takes 0 for \"not yet computed\", so every dead end is searched again. Start it at -1."),
         [backwards](const std::string& input) { return of_search(Crossing(input), true, backwards); }});
    all.push_back({"no_memo",
                   Text("건너는 방법을 하나하나 셉니다. (돌, 글자, 다리)마다 결과를 저장해 두세요.",
                        "The walks are counted one by one. Remember the count for each stone, letter and bridge."),
                   [backwards](const std::string& input) { return of_search(Crossing(input), false, backwards); }});
  }
}

}  // namespace

std::vector<Mistake> mistakes() {
  std::vector<Mistake> all;
  // A wrong rule can pass the judge's promise, and then the program's integers decide what it prints.
  const auto add = [&](std::string_view name, const Message& advice, const Model& model) {
    for (const int bits : {0, 32, 64}) {
      all.push_back({name, advice, [model, bits](const std::string& input) {
                       const Count count = model(Crossing(input));
                       if (bits == 0) return Prediction{decimal(count)};
                       return Prediction{std::to_string(bits == 32 ? static_cast<std::int32_t>(count)
                                                                   : static_cast<std::int64_t>(count))};
                     }});
    }
  };
  add("max_of_starts",
      Text("두 다리에서 출발하는 경우의 수 중 큰 쪽만 답합니다. 둘을 더해야 합니다.",
           "It takes the larger of the counts for the two starting bridges; the answer is their sum."),
      [](const Crossing& crossing) { return std::max(walks_from(0, crossing), walks_from(1, crossing)); });
  for (const std::size_t start : {0U, 1U}) {
    add("one_start",
        say("{}의 돌다리에서 출발하는 경우만 셉니다. 어느 다리에서나 출발할 수 있습니다.",
            "It counts only the walks that start on the {}'s bridge; they may start on either.",
            start == 0 ? Text("악마", "devil") : Text("천사", "angel")),
        [start](const Crossing& crossing) { return walks_from(start, crossing); });
  }
  for (const std::size_t end : {0U, 1U}) {
    add("one_end",
        say("{}의 돌다리에서 끝나는 경우만 셉니다. 어느 다리에서나 끝날 수 있으니 둘을 더해야 합니다.",
            "It sums only the walks that end on the {}'s bridge; they may end on either.",
            end == 0 ? Text("악마", "devil") : Text("천사", "angel")),
        // Every step changes bridge, so the scroll's length says where such a walk starts.
        [end](const Crossing& crossing) { return walks_from((end + crossing.scroll.size() - 1) % 2, crossing); });
  }
  add("same_position",
      Text("맞은편 다리의 같은 칸으로 건너는 것도 셉니다. 한 칸 이상 오른쪽으로 가야 합니다.",
           "It lets a step go straight across; every step must move to the right."),
      under({.may_step_straight_across = true}));
  add("no_alternation",
      Text("같은 다리를 연달아 밟는 것도 셉니다. 걸음마다 다리를 바꿔야 합니다.",
           "It lets a walk stay on a bridge; every step must change bridge."),
      under({.may_stay_on_bridge = true}));
  add("never_crosses",
      Text("출발한 다리만 밟습니다. 걸음마다 다리를 바꿔야 합니다.",
           "It keeps a walk on the bridge where it starts; every step must change bridge."),
      under({.may_change_bridge = false, .may_stay_on_bridge = true}));
  add("no_skipping",
      Text("바로 다음 칸으로만 갑니다. 몇 칸이든 건너뛸 수 있습니다.",
           "It steps only to the very next stone; a step may skip any number."),
      under({.may_skip_stones = false}));
  for (const std::size_t end : {0U, 1U}) {
    add("stone_left_out",
        say("{} 돌을 밟지 않습니다. 반복문의 범위를 확인하세요.",
            "The {} stone is never used; look at the bounds of the loop.",
            end == 0 ? Text("첫 번째", "first") : Text("마지막", "last")),
        [end](Crossing crossing) {
          for (std::string& stones : crossing.bridges) (end == 0 ? stones.front() : stones.back()) = '-';
          return walks(crossing);
        });
  }
  for (const Count modulus : {10'007U, 1'000'007U, 998'244'353U, 1'000'000'000U, 1'000'000'007U, 1'000'000'009U}) {
    add("needless_modulus",
        say("답을 나머지로 줄입니다(나누는 수: {}). 이 문제는 나머지가 아니라 경우의 수 자체를 묻습니다.",
            "The answer is reduced modulo {}, which the problem never asks for.", decimal(modulus)),
        [modulus](const Crossing& crossing) { return walks(crossing) % modulus; });
  }
  add_slow_searches(all);
  return all;
}

}  // namespace semo::app::bridge::judging
