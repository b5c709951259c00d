#pragma once

// Failures that come from how a file was saved or set up, not from its method. Pure functions.

#include <optional>
#include <string_view>

#include "core/check/languages/tokens.hpp"
#include "core/check/remark.hpp"

namespace semo::app {

/// For a source that does not compile: a character from a web page, outside comments and strings.
[[nodiscard]] std::optional<Remark> pasted_character(const Tokens& tokens);

/// For a run that failed: the name of an input file, if the run complained of that file or left stdin unread.
[[nodiscard]] std::optional<Remark> hard_coded_file(const Tokens& tokens, std::string_view errors, bool read_input);

}  // namespace semo::app
