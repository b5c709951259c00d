#pragma once

#include <string>
#include <vector>

#include "cli/request.hpp"
#include "core/check/submission.hpp"

namespace semo::app {

/// What the request asks to check, at least one; a folder stands for the sources in and below it.
/// Anything unclear is a `bad_input` Failure.
[[nodiscard]] std::vector<Submission> submissions_of(const Request& request);

}  // namespace semo::app
