#pragma once

#include <cstdint>

#include "core/check/steps/trials.hpp"

namespace semo::app {

/// The mistake whose model matches every trial, after more trials that could have refuted it. Null if there is none,
/// if too few inputs show it, or if two different mistakes match.
Task<const Mistake*> diagnose(Trials& trials, const Trial& failure, std::uint64_t seed);

}  // namespace semo::app
