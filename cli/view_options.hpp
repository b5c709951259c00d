#pragma once

#include <string>
#include <vector>

#include "core/view/showing.hpp"

namespace semo::app {

/// Seeded by `--seed` or else afresh, with a note of the seed so that the run can be repeated.
[[nodiscard]] kernel::Random random_for(const Request& request);

/// A seed with nothing to choose is a Failure with exit code 2.
void require_random_for_seed(const Request& request, const Option& random);

/// The ending of `-o FILE` in small letters; empty without `-o`. One not among `allowed` is a Failure with exit code 2,
/// and a path that cannot be written one with exit code 4.
[[nodiscard]] std::string checked_output_ending(const Request& request, const std::vector<std::string>& allowed);

[[nodiscard]] View terminal_view(const Request& request);

}  // namespace semo::app
