#pragma once

#include "core/inputs/testlib/scanner.hpp"

namespace semo::app::inputs {

/// The input of this process, which reads or writes just one.
[[nodiscard]] Scanner& child_scanner();
/// Reports that the input was not legal, and exits.
[[noreturn]] void end_child();

}  // namespace semo::app::inputs
