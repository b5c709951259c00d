#pragma once

#include "core/problems/mountain/sink.hpp"
#include "core/text/cursor.hpp"
#include "src/kernel/context.hpp"

namespace semo::app::mountain {

/// Reads an optional n and then the tops, in one pass, and returns the number of tops.
std::uint64_t parse_tops(Cursor& cursor, TopsSink& sink, const kernel::Context& context);

}  // namespace semo::app::mountain
