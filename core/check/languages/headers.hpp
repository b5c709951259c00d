#pragma once

// What the #include lines of C and C++ mean for a front's cache.

#include "core/check/machine/orders.hpp"

namespace semo::app {

/// The main file's first lines, as far as they only include headers that may be included twice. Reading these
/// beforehand changes nothing.
[[nodiscard]] LeadingHeaders leading_headers(const Build& order);

/// Whether the order's files include only one another and standard headers.
[[nodiscard]] bool is_self_contained(const Build& order);

}  // namespace semo::app
