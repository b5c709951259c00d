#pragma once

#include <string>

#include "core/check/steps/program.hpp"
#include "core/check/verdict.hpp"

namespace semo::app {

/// One run of a solution, judged.
struct Trial {
  std::string input;
  std::string expected;
  std::string got;  ///< tidied: what it printed or, for a function, returned
  Verdict verdict = Verdict::accepted;
  Message ending{};      ///< which limit it broke, or how it crashed
  std::string errors{};  ///< its stderr
  bool read_input = false;
  double seconds = 0;
};

Task<Trial> run_trial(Machine& machine, const Program& program, const Judging& judging, const std::string& input);

}  // namespace semo::app
