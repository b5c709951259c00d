#pragma once

// A solution that is too slow is reported within four time limits, and each timeout costs one. So most of what is
// learnt about it comes from runs with a small part of the limit. Those decide no verdict.

#include "core/check/steps/trials.hpp"

namespace semo::app {

[[nodiscard]] inline bool has_timed_out(const Trial& trial) { return trial.verdict == Verdict::time_limit; }

/// Of the same program, with that share of its time limit, but with enough time to start.
[[nodiscard]] Trials hasty_trials(const Trials& trials, double share);

/// The time limit that `timeout` broke.
[[nodiscard]] double limit_behind(const Trials& trials, const Trial& timeout);

/// How long the program may still run before the report is due.
[[nodiscard]] double spare_seconds(const Trials& trials, const Trial& timeout);

/// A few inputs that may time out too and are simpler, the simplest first: those that ran out of time in `hasty`, and
/// the shorter cases that were passed over.
[[nodiscard]] std::vector<std::string> timeout_suspects(const Trials& trials, const Trials& hasty,
                                                        const Trial& timeout);

}  // namespace semo::app
