#pragma once

#include <atomic>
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

/// The result means nothing if `abandon` is raised meanwhile.
[[nodiscard]] Trial run_trial(const Program& program, const Judging& judging, const std::string& input,
                              const std::atomic<bool>& abandon);

}  // namespace semo::app
