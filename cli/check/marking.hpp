#pragma once

#include <map>
#include <string>

#include "cli/check/submissions.hpp"
#include "cli/exit.hpp"
#include "core/check/settings.hpp"

namespace semo::app {

/// By the solution's name.
using FailingInputs = std::map<std::string, std::string>;

/// Checks each row that waits, and prints the result: a whole report for a single solution, or else a table. A file
/// that cannot be checked does not stop the others, but it decides the exit code. A solution's input in `earlier` runs
/// first, and is replaced by the one that fails now.
Exit mark(const Request& request, const CheckSettings& settings, Roster& roster, FailingInputs& earlier);

}  // namespace semo::app
