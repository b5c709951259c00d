#pragma once

// A caller reads a function's arguments, calls it, and writes what it returns; see values.hpp. Most of each is a file
// in callers/. The types are the solution's own, found by reflection or inference, or read from its declaration in C.

#include <string>

#include "core/check/languages/adapt.hpp"
#include "core/format/signature.hpp"

namespace semo::app {

/// Requires a reading as a function. toolchains.cpp says how each language joins the caller to the solution.
[[nodiscard]] std::string caller_for(const Reading& reading, const Toolchain& toolchain,
                                     const format::Signature& signature);

/// Whether it is a C or C++ function that returns a pointer, so that its caller must be told the result's lengths.
[[nodiscard]] bool returns_bare_array(const Reading& reading, const Toolchain& toolchain,
                                      const format::Signature& signature);

}  // namespace semo::app
