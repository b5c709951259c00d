#include "core/text/nearest.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

// Insertions, deletions, changes and swaps of neighbours, whatever the case.
std::size_t slips_between(const std::u32string& typed, const std::u32string& word) {
  const auto same = [&](std::size_t i, std::size_t j) { return without_case(typed[i]) == without_case(word[j]); };
  std::vector slips(typed.size() + 1, std::vector<std::size_t>(word.size() + 1));
  for (std::size_t i = 0; i <= typed.size(); ++i) {
    for (std::size_t j = 0; j <= word.size(); ++j) {
      std::size_t& best = slips[i][j];
      best = i + j;
      if (i == 0 || j == 0) continue;
      best = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1, slips[i - 1][j - 1] + (same(i - 1, j - 1) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i - 1, j - 2) && same(i - 2, j - 1)) best = std::min(best, slips[i - 2][j - 2] + 1);
    }
  }
  return slips.back().back();
}

}  // namespace

std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& known) {
  const std::u32string characters = to_characters(typed.substr(0, 100));
  std::optional<std::string> best;
  std::size_t fewest = characters.size() / 3 + 1;
  for (const std::string& word : known) {
    const bool begins_it = typed.size() >= 4 && word.starts_with(typed);
    const std::size_t slips = begins_it ? 1 : slips_between(characters, to_characters(word));
    if (slips < fewest) {
      fewest = slips;
      best = word;
    }
  }
  return best;
}

Message did_you_mean(std::string_view word) { return say(". 혹시 '{}'인가요?", "; did you mean '{}'?", word); }

Message suggestion(std::string_view typed, const std::vector<std::string>& known) {
  if (const std::optional<std::string> meant = nearest(typed, known)) return did_you_mean(*meant);
  return say(". 쓸 수 있는 것: {}", "; the choices are {}", joined(known));
}

}  // namespace semo::app
