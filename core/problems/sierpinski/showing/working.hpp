#pragma once

#include <string_view>
#include <vector>

#include "core/view/document.hpp"

namespace semo::app::sierpinski {

/// Up to this many digits, every step is shown and a page can be edited.
inline constexpr std::size_t most_digits_in_full = 20;

/// The steps of this many digits are shown at the start of the name, and as many at its end.
[[nodiscard]] inline std::size_t digits_at_each_end(std::string_view name) {
  return name.size() - 1 <= most_digits_in_full ? name.size() : 6;
}

/// Reads the name, and fills in the document's answer, table and steps, and the facts about this instance.
void add_working(Document& document, std::string_view name);

[[nodiscard]] std::vector<Phrase> working_phrases();

}  // namespace semo::app::sierpinski
