#pragma once

// The parts of a report that show a failing case.

#include "core/check/findings.hpp"

namespace semo::app {

/// Whether the run gave an answer that is worth showing.
[[nodiscard]] bool has_answer(const Trial& trial);

/// Printable, with line feeds and tabs spelt out too.
[[nodiscard]] std::string on_one_line(std::string_view text);

/// The text, indented under its title and made printable.
[[nodiscard]] Message block(const Message& title, std::string_view text);

/// Of a long text only the ends, and then how long it is.
[[nodiscard]] Message shortened(std::string_view text);
[[nodiscard]] Message shortened_block(const Message& title, std::string_view text);
[[nodiscard]] bool is_shortened(std::string_view text);

/// The first line in which the output is wrong, if it is not plain to see. Else empty.
[[nodiscard]] Message where_it_differs(const Trial& failure);

/// Where the failing input came from, and why it is no shorter.
[[nodiscard]] Message provenance(const Findings& findings, const Trial& failure);

}  // namespace semo::app
