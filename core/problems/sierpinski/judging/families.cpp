#include "core/check/cases/pieces.hpp"
#include "core/problems/sierpinski/judging/parts.hpp"
#include "core/problems/sierpinski/limits.hpp"

namespace semo::app::sierpinski::judging {
namespace {

using Inputs = std::vector<std::string>;

Inputs samples() { return {input_of("4"), input_of("11"), input_of("312")}; }

Inputs tiny() {
  Inputs inputs;
  for (std::size_t corners = 0; corners < 3; ++corners) {
    for (const std::string& start : all_words("123", corners)) {
      for (const char last : {'1', '2', '3', '4'}) inputs.push_back(input_of(start + last));
    }
  }
  return inputs;
}

std::string at_random(kernel::Random& random, std::size_t size) {
  const std::string start = random_word(random, "123", size - 2);
  return input_of(start + random_word(random, "1234", 1));
}

std::string hole(kernel::Random& random, std::size_t size) {
  return input_of(random_word(random, "123", size - 2) + "4");
}

// A long tail without some digit: the triangle lies on the edge of a much larger one.
std::string on_an_edge(kernel::Random& random, std::size_t size) {
  const std::string start = random_word(random, "123", random.below(size / 3 + 1));
  const std::string few = some_letters(random, "123", 1 + random.below(2));
  return input_of(start + random_word(random, few, size - 1 - start.size()));
}

Inputs extremes() {
  const auto run = [](char digit, std::size_t shorter_by) { return std::string(longest_name - 1 - shorter_by, digit); };
  return {input_of(run('1', 0)),        input_of(run('2', 0)),       input_of(run('3', 0)),
          input_of(run('1', 1) + "4"),  input_of("1" + run('2', 1)), input_of("23" + run('1', 2)),
          input_of("12" + run('3', 2)), input_of(run('2', 2) + "31")};
}

}  // namespace

std::vector<Family> families() {
  constexpr std::size_t most = longest_name;
  return {
      {.name = "samples", .purpose = {"원래 문제의 예제", "the judge's samples"}, .fixed = samples},
      {.name = "tiny", .purpose = {"숫자가 3개 이하인 모든 이름", "every name of up to 3 digits"}, .fixed = tiny},
      {.name = "random",
       .purpose = {"무작위 이름", "random names"},
       .make = at_random,
       .least_size = 2,
       .sizes = {5, 5, 5, 5, 5, 6, 6, 6, 7, 8, 9, 11, 12, 17, 21, 26, 33, 34, 41}},
      {.name = "holes",
       .purpose = {"4로 끝나는 이름", "names that end in 4"},
       .make = hole,
       .least_size = 2,
       .sizes = {5, 6, 12, 22, 35, most}},
      {.name = "edges",
       .purpose = {"어떤 숫자가 앞쪽에만 나오거나 없는 이름", "names in which a digit comes only early, or never"},
       .make = on_an_edge,
       .least_size = 2,
       .sizes = {5, 5, 6, 6, 7, 8, 10, 13, 20, 27, 36, most}},
      {.name = "limits",
       .purpose = {"길이가 상한인 이름", "the longest names"},
       .fixed = extremes,
       .make = at_random,
       .least_size = 2,
       .sizes = {most - 1, most, most}},
  };
}

}  // namespace semo::app::sierpinski::judging
