#include "core/check/cases/pieces.hpp"
#include "core/problems/bridge/judging/parts.hpp"
#include "core/problems/bridge/limits.hpp"
#include "core/text/words.hpp"
#include "embedded/core/problems/bridge/judging/package/solution.py.hpp"
#include "embedded/core/problems/bridge/judging/package/statement.en.tex.hpp"
#include "embedded/core/problems/bridge/judging/package/statement.ko.tex.hpp"
#include "embedded/core/problems/bridge/judging/package/validate.py.hpp"
#include "semo/bridge.hpp"

namespace semo::app {
namespace bridge::judging {

Crossing::Crossing(const std::string& input) {
  const std::vector<std::string> lines = parts_of(input, '\n');
  scroll = lines.at(0);
  bridges = {lines.at(1), lines.at(2)};
}

Crossing::Crossing(std::string scroll_letters, std::string devil, std::string angel)
    : scroll(std::move(scroll_letters)), bridges{std::move(devil), std::move(angel)} {}

std::string Crossing::input() const { return scroll + "\n" + bridges[0] + "\n" + bridges[1] + "\n"; }

Count walks_from(std::size_t start, const Crossing& crossing, const Rules& rules) {
  using Column = std::array<Count, 2>;
  std::vector<Column> ending_on(crossing.length());
  for (std::size_t stone = 0; stone < crossing.length(); ++stone) {
    ending_on[stone][start] = crossing.bridges[start][stone] == crossing.scroll[0] ? 1 : 0;
  }
  for (const char letter : crossing.scroll.substr(1)) {
    Column behind{};
    for (std::size_t stone = 0; stone < crossing.length(); ++stone) {
      const Column here = ending_on[stone];
      for (const std::size_t side : {0U, 1U}) {
        const Count across = behind[1 - side] + (rules.may_step_straight_across ? here[1 - side] : 0);
        const Count ways = (rules.may_change_bridge ? across : 0) + (rules.may_stay_on_bridge ? behind[side] : 0);
        ending_on[stone][side] = crossing.bridges[side][stone] == letter ? ways : 0;
      }
      behind = rules.may_skip_stones ? Column{behind[0] + here[0], behind[1] + here[1]} : here;
    }
  }
  Count total = 0;
  for (const Column& column : ending_on) total += column[0] + column[1];
  return total;
}

Count walks(const Crossing& crossing, const Rules& rules) {
  return walks_from(0, crossing, rules) + walks_from(1, crossing, rules);
}

namespace {

std::string nth_shortest(std::size_t index) {
  constexpr std::string_view letters = "RINGS";
  std::size_t of_each_shape = letters.size() * letters.size();
  for (std::size_t total = 3;; ++total) {
    of_each_shape *= letters.size();
    for (std::size_t stones = 1; 2 * stones < total; ++stones, index -= of_each_shape) {
      if (index >= of_each_shape) continue;
      const std::string all = take_word(letters, total, index);
      const std::size_t scroll = total - 2 * stones;
      return Crossing(all.substr(0, scroll), all.substr(scroll, stones), all.substr(scroll + stones)).input();
    }
  }
}

}  // namespace
}  // namespace bridge::judging

const Judging& bridge_judging() {
  using namespace bridge::judging;
  using namespace embedded;
  static const Judging judging{
      .seconds = bridge::judge_seconds,
      .memory = bridge::judge_megabytes << 20,
      .answer =
          [](const std::string& input) {
            const Crossing crossing(input);
            return semo::bridge::count(crossing.scroll, crossing.bridges[0], crossing.bridges[1]).get_str();
          },
      .size = [](const std::string& input) { return Crossing(input).length(); },
      .largest_size = bridge::longest_bridge,
      .families = families(),
      .simpler = simpler_than,
      .shortest = nth_shortest,
      .mistakes = mistakes(),
      .words =
          [](const std::string& input) {
            const Crossing crossing(input);
            return crossing.scroll + " " + crossing.bridges[0] + " " + crossing.bridges[1];
          },
      .package = {.title = {"두 돌다리", "Two Stone Bridges"},
                  .statement = {core_problems_bridge_judging_package_statement_ko_tex,
                                core_problems_bridge_judging_package_statement_en_tex},
                  .solution = core_problems_bridge_judging_package_solution_py,
                  .validator = core_problems_bridge_judging_package_validate_py},
  };
  return judging;
}

}  // namespace semo::app
