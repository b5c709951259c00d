#pragma once

#include <optional>
#include <string>

#include "cli/request.hpp"
#include "core/check/steps/trial.hpp"

namespace semo::app {

/// What ends the report of a failure: a picture of the input, and the commands that explain it. `saved_as` is the file
/// that holds the input, if there is one.
[[nodiscard]] std::string next_steps(const Request& request, const Submission& submission, const Trial& failure,
                                     const std::optional<std::string>& saved_as);

}  // namespace semo::app
