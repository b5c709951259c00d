#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/check/languages/adapt.hpp"
#include "core/check/languages/outline.hpp"

namespace semo::app {

struct Edit {
  std::size_t offset;
  std::size_t length;
  std::string replacement;
};

/// A reading, and the edits that will make its text.
struct Draft {
  const Tokens& tokens;
  std::string_view stem;       ///< of the user's file name
  const Definition* function;  ///< what the caller will call; null for a program
  Adapting adapting;
  Reading reading;
  std::vector<Edit> edits{};
};

void replace_token(Draft& draft, std::size_t index, std::string_view replacement);
/// From `first` to `last`, both included.
void blank_tokens(Draft& draft, std::size_t first, std::size_t last);
/// Once, however often the same change is made in a row.
void note_change(Draft& draft, std::string_view name, const Message& text);

/// The source with the draft's edits. Of two that overlap, the one that starts first wins.
[[nodiscard]] std::string edited_source(Draft& draft);

}  // namespace semo::app
