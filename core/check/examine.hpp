#pragma once

// From a solution to its verdict: adapt, compile, run the suite, shrink, diagnose.

#include "core/check/findings.hpp"
#include "core/check/machine/machine.hpp"
#include "core/check/settings.hpp"
#include "core/check/submission.hpp"

namespace semo::app {

/// The whole check of one solution, for a front to drive through `machine`. Where the machine and not the solution is
/// at fault, it ends in an `environment` Failure.
Task<Findings> examine(Machine& machine, Submission submission, CheckSettings settings);

}  // namespace semo::app
