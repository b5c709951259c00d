#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/check/remark.hpp"
#include "core/check/steps/shrink.hpp"

namespace semo::app {

/// All that a check found out about one solution.
struct Findings {
  Verdict verdict = Verdict::accepted;
  std::size_t cases = 0;  ///< the inputs that were run, those of shrinking and diagnosis included
  std::optional<Trial> failure{};
  Smallness smallness = Smallness::out_of_time;
  bool as_function = false;
  std::string messages{};  ///< an excerpt of the compiler's errors, or of the failing run's stderr
  std::optional<Remark> diagnosis{};
  std::vector<Remark> adapted{};
  std::vector<Remark> warnings{};
};

}  // namespace semo::app
