#pragma once

#include "core/check/languages/adapt.hpp"
#include "core/check/machine/machine.hpp"

namespace semo::app {

/// The reading, with copies of the files beside the solution that it uses, directly or through one another. Only these
/// reach the compiler, so a sandbox need not show the solution's folder.
Task<Reading> with_neighbours(Machine& machine, Reading reading, const Toolchain& toolchain);

}  // namespace semo::app
