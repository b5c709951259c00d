#pragma once

// The man page and the completions, from the tables that the parser reads. The build writes them out.

#include <string>

#include "core/text/message.hpp"

namespace semo::app {

[[nodiscard]] std::string man_page(Language language);

/// Fills in one of the shell scripts of this folder. The same lines go into all three:
///
///     _semo_at PATTERN... && _semo_offer WORD KOREAN ENGLISH...
///     _semo_at PATTERN... && _semo_offer_files             (or _folders, or _command)
///
/// A pattern is matched against "VERB:SUBJECT:WANTED". The first two are the first two words that are no options, as
/// far as they are typed. WANTED is "word", "option", "command" after "--", or the option whose value comes next.
[[nodiscard]] std::string completion_script(std::string script);

}  // namespace semo::app
