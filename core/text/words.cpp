#include "core/text/words.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"

namespace semo::app {

std::vector<std::string> parts_of(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t start = 0; start < text.size(); start += parts.back().size() + 1) {
    parts.emplace_back(text.substr(start, text.find(separator, start) - start));
  }
  return parts;
}

std::string joined(const std::vector<std::string>& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) text.append(&word == words.data() ? "" : separator).append(word);
  return text;
}

std::string ascii_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return lower;
}

bool is_among(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    const std::size_t end = std::min(words.find(' '), words.size());
    if (words.substr(0, end) == word) return true;
    words.remove_prefix(std::min(end + 1, words.size()));
  }
  return false;
}

std::string excerpt(std::string_view text, std::size_t most_lines, std::size_t most_columns) {
  std::vector<std::string> lines = parts_of(text, '\n');
  if (lines.size() > most_lines) {
    const auto head = static_cast<std::ptrdiff_t>(most_lines / 2);
    const auto tail = static_cast<std::ptrdiff_t>((most_lines - 1) / 2);
    *lines.erase(lines.begin() + head, lines.end() - tail - 1) = "...";
  }
  for (std::string& line : lines) {
    std::u32string characters = to_characters(line);
    const std::size_t kept = (most_columns - 3) / 2;
    if (characters.size() > most_columns) characters.replace(kept, characters.size() - 2 * kept, U"...");
    line = to_utf8(characters);
  }
  return joined(lines, "\n");
}

}  // namespace semo::app
