#pragma once

#include <string_view>

#include "src/region/figure.hpp"

namespace semo::region {

/// Whether the '/' at `at` in a line starts a new row. One that begins or ends the line does not.
template <class Character>
[[nodiscard]] bool slash_starts_row(std::basic_string_view<Character> line, std::size_t at) {
  return at != 0 && line.find_first_not_of(Character{' '}, at + 1) != line.npos;
}

/// The format of `Region::picture`. Throws Error for any other character, and TooManyCells.
[[nodiscard]] Figure parse_picture(std::string_view text);

}  // namespace semo::region
