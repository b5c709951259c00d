#pragma once

#include "core/check/steps/program.hpp"

namespace semo::app {

/// Builds and runs a trivial program in the submission's language, under the usual limits. If that fails, the
/// solution's failure says nothing of the solution: this gives the reason.
Task<std::optional<Message>> toolchain_fault(Machine& machine, const Submission& submission);

}  // namespace semo::app
