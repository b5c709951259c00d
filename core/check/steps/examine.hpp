#pragma once

// From a solution to its verdict: adapt, compile, run the suite, shrink, diagnose.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/remark.hpp"
#include "core/check/steps/trial.hpp"
#include "core/check/submissions.hpp"

namespace semo::app {

struct Findings {
  Verdict verdict = Verdict::accepted;
  std::size_t cases = 0;  ///< the inputs that were run, those of shrinking and diagnosis included
  std::optional<Trial> failure{};
  bool is_minimal = false;
  bool as_function = false;
  std::string messages{};  ///< an excerpt of the compiler's errors, or of the failing run's stderr
  std::optional<Remark> diagnosis{};
  std::vector<Remark> adapted{};
  std::vector<Remark> warnings{};
};

/// Leaves no process or file behind, even if it is interrupted.
[[nodiscard]] Findings examine(const Submission& submission, const CheckSettings& settings);

}  // namespace semo::app
