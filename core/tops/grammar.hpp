#pragma once

// The one reader of a list of tops, for every problem that takes one.

#include <optional>

#include "core/text/cursor.hpp"
#include "core/tops/sink.hpp"
#include "src/kernel/context.hpp"

namespace semo::app::tops {

struct Parsed {
  std::uint64_t count = 0;
  std::optional<Message> note;  ///< if the tops may be two lists
};

/// Reads an optional n and then the tops, in one pass. `labelled` says that a heading names them as tops.
Parsed parse_tops(Cursor& cursor, TopsSink& sink, const kernel::Context& context, bool labelled = false);

/// The tops as a string of 0 and 1, for short texts. They may be grouped in any way, as in "1 101".
[[nodiscard]] std::string parse_digits(Cursor& cursor, std::optional<Message>& note);

[[nodiscard]] Message wrong_n(std::string_view n, std::uint64_t count);

}  // namespace semo::app::tops
