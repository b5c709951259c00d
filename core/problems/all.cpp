#include "core/problems/problem.hpp"

namespace semo::app {

Problem sierpinski_problem();
Problem mountain_problem();
Problem bridge_problem();
Problem region_problem();

const std::vector<Problem>& all_problems() {
  static const std::vector<Problem> problems{
      sierpinski_problem(),
      mountain_problem(),
      bridge_problem(),
      region_problem(),
  };
  return problems;
}

const Problem* find_problem(std::string_view word) {
  for (const Problem& problem : all_problems()) {
    if (word == problem.name || (!word.empty() && word == problem.number)) return &problem;
  }
  return nullptr;
}

}  // namespace semo::app
