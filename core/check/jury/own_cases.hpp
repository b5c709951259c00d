#pragma once

// The cases that a problem brings itself.

#include <vector>

#include "core/check/jury/staff.hpp"
#include "core/check/jury/test_case.hpp"

namespace semo::app {

/// A stored case that is no longer than this is validated at once, and tests the references.
inline constexpr std::size_t short_case_bytes = std::size_t{1} << 16;

/// The shortest first. If not one is legal, the format or the validator is more likely wrong: that is a Failure.
Task<std::vector<TestCase>> stored_cases(Staff& staff);

/// What a generator prints for `count` seeds from `first_seed` on, or a singlegen for none. It stops early if that
/// takes long. One that is broken is left out, but one that never ends or prints too much is a Failure.
Task<std::vector<TestCase>> generated_cases(Staff& staff, const JuryProgram& generator, std::uint64_t first_seed,
                                            std::size_t count);

}  // namespace semo::app
