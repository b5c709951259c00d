#pragma once

#include <string>
#include <vector>

#include "core/check/remark.hpp"
#include "core/check/steps/trials.hpp"

namespace semo::app {

/// The first few different faults that a sanitized program reports on these inputs, each with the input.
Task<std::vector<Remark>> sanitizer_warnings(Trials& trials, const std::vector<std::string>& inputs);

}  // namespace semo::app
