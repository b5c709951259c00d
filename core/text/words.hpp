#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace semo::app {

/// A separator at the very end adds no part.
[[nodiscard]] std::vector<std::string> parts_of(std::string_view text, char separator = ' ');

/// "a, b, c"
[[nodiscard]] std::string joined(const std::vector<std::string>& words, std::string_view separator = ", ");

[[nodiscard]] std::string ascii_lower_case(std::string_view text);

/// Whether `word` is one of `words`, which are parted by spaces.
[[nodiscard]] bool is_among(std::string_view word, std::string_view words);

[[nodiscard]] inline bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Valid UTF-8 of at most `most_lines` lines and `most_columns` characters in each. What is left out is in the middle,
/// because both the start and the end of an error message matter, and is marked "...".
[[nodiscard]] std::string excerpt(std::string_view text, std::size_t most_lines, std::size_t most_columns);

}  // namespace semo::app
