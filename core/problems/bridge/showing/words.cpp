#include "core/problems/bridge/showing/words.hpp"

#include "core/problems/admission.hpp"
#include "core/problems/bridge/read.hpp"
#include "core/text/unicode.hpp"
#include "src/bridge/walks.hpp"

namespace semo::app::bridge {

Letters read_letters(Cursor& cursor, const Host& host, bool case_sensitive) {
  const Instance instance = read_instance(cursor, host, case_sensitive);
  // Two copies at four bytes a character, and a few stones and a part of a line for each letter.
  const double bytes =
      20 * static_cast<double>(instance.devil.size()) + 80 * static_cast<double>(instance.scroll.size());
  admit(host, {.bytes = bytes}, [](double share) {
    return say("길이가 지금의 {:.2g}배인 입력까지는 됩니다", "words {:.2g} times as long would fit", share);
  });
  return {to_characters(instance.scroll), {to_characters(instance.devil), to_characters(instance.angel)}};
}

void admit_table(const Host& host, const Letters& words, double passes) {
  kernel::Cost cost = semo::bridge::table_cost(words.scroll.size(), words.stones());
  cost.seconds *= passes;
  admit(host, cost, [&](double share) {
    return say("두루마리가 약 {:.0f}글자라면 됩니다", "a scroll of about {:.0f} letters would fit",
               share * static_cast<double>(words.scroll.size()));
  });
}

std::string stone_name(std::size_t bridge, std::size_t stone) {
  return bridge_initials[bridge] + std::to_string(stone + 1);
}

std::string letter_text(char32_t letter) { return to_utf8({&letter, 1}); }

std::string word_text(const std::u32string& word) {
  std::string text;
  for (const std::optional<std::size_t> at : with_gaps(ends_of(word.size(), 24, 10, 10), word.size())) {
    text += at ? letter_text(word[*at]) : "...";
  }
  return text;
}

}  // namespace semo::app::bridge
