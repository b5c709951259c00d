#include <algorithm>

#include "core/check/cases/pieces.hpp"
#include "core/problems/sierpinski/judging/parts.hpp"
#include "core/problems/sierpinski/limits.hpp"
#include "core/text/words.hpp"
#include "embedded/core/problems/sierpinski/judging/package/solution.py.hpp"
#include "embedded/core/problems/sierpinski/judging/package/statement.en.tex.hpp"
#include "embedded/core/problems/sierpinski/judging/package/statement.ko.tex.hpp"
#include "embedded/core/problems/sierpinski/judging/package/validate.py.hpp"
#include "semo/sierpinski.hpp"

namespace semo::app {
namespace sierpinski::judging {
namespace {

std::string name_in(const std::string& input) { return input.substr(0, input.size() - 1); }

// Fewer digits, or lower ones. Neither can put a 4 anywhere but at the end.
std::vector<std::string> simpler_than(const std::string& input) {
  const std::string digits = digits_in(input);
  std::vector<Piece> pieces = pieces_of(digits.size());
  std::vector<std::string> simpler(pieces.size());
  std::transform(pieces.begin(), pieces.end(), simpler.begin(),
                 [&](Piece piece) { return input_of(without(digits, piece)); });
  const auto add_if_lower = [&](const std::string& other) {
    if (other < digits) simpler.push_back(input_of(other));
  };
  for (std::string order = "123"; std::next_permutation(order.begin(), order.end());) {
    std::string turned = digits;
    for (char& digit : turned) digit = (order + "4")[static_cast<std::size_t>(digit - '1')];
    add_if_lower(turned);
  }
  pieces.insert(pieces.begin(), {0, digits.size()});
  for (const auto [start, length] : pieces) add_if_lower(std::string(digits).replace(start, length, length, '1'));
  return simpler;
}

}  // namespace
}  // namespace sierpinski::judging

const Judging& sierpinski_judging() {
  using namespace sierpinski::judging;
  using namespace embedded;
  static const Judging judging{
      .seconds = sierpinski::judge_seconds,
      .memory = sierpinski::judge_megabytes << 20,
      .answer = [](const std::string& input) { return joined(semo::sierpinski::leans_on(name_in(input)), "\n"); },
      .lines_in_any_order = true,
      .size = [](const std::string& input) { return name_in(input).size(); },
      .largest_size = sierpinski::longest_name,
      .families = families(),
      .simpler = simpler_than,
      .shortest = [](std::size_t index) { return input_of(nth_word("123", index / 4) + "1234"[index % 4]); },
      .mistakes = mistakes(),
      .words = name_in,
      .package = {.title = {"기대는 삼각형", "Leaning Triangles"},
                  .statement = {core_problems_sierpinski_judging_package_statement_ko_tex,
                                core_problems_sierpinski_judging_package_statement_en_tex},
                  .solution = core_problems_sierpinski_judging_package_solution_py,
                  .validator = core_problems_sierpinski_judging_package_validate_py},
  };
  return judging;
}

}  // namespace semo::app
