#pragma once

// A file can be taken in several ways. It is rejected only if none of them passes.

#include <memory>

#include "core/check/steps/trials.hpp"

namespace semo::app {

inline constexpr Text checking_label{"채점하는 중", "checking"};

/// A reading, built and run on the suite up to its first failure.
struct Candidate {
  Reading reading;
  std::unique_ptr<Trials> trials{};
  const Trial* failure = nullptr;  ///< null if it passed, or did not compile
  int score = 0;                   ///< it grows with the cases passed; negative if it did not compile
};

/// The reading of the submission's file that gets furthest through the jury's cases.
Task<Candidate> best_candidate(Machine& machine, const Submission& submission, const CheckSettings& settings,
                               Jury& jury);

}  // namespace semo::app
