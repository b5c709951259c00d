#include "core/format/guess.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "tests/core/format/support.hpp"

namespace semo::app::format {
namespace {

// With limits that any of these samples keeps.
std::string filled_in(const std::string& guess) {
  std::istringstream lines(guess);
  std::string text;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("? <= ")) line = "-9" + line.substr(1, line.size() - 2) + "99";
    if (line.ends_with("~ ?")) line.replace(line.size() - 1, 1, "[!-~]{1,9}");
    if (line.starts_with("decimals")) line.back() = '3';
    text += line + "\n";
  }
  return text;
}

TEST(FormatGuess, FindsLayoutsThatReadTheirSamples) {
  const std::pair<std::vector<std::string>, const char*> guesses[] = {
      {{"3 9\r\n5 6 7\r\n"}, "N M\nA[N]\n"},
      {{"4\n1 2\n1 3\n3 4"}, "N\nrepeat N-1:\n  a b\n"},
      {{"2 2\n1 2\n2 1\n", "3 1\n1 3\n"}, "N M\nrepeat M:\n  a b\n"},
      {{"2 3\n.#.\n##.\n"}, "N M\nrepeat N:\n  S\n"},
      {{"2\n3\n7 8 9\n2\n5 5\n"}, "T\nrepeat T:\n  N\n  A[N]\n"},
      {{"1 2\n3 4\n0 0\n"}, "until 0 0:\n  N M\n"},
      {{"3\n7\n3 8\n8 1 0\n"}, "N\nrepeat N:\n  A[i]\n"},
      {{"2\n0.5 1.25\n7 8\n"}, "N\nrepeat N:\n  a b\n"},
      {{"3\npush 1\npop\npush 7\n"}, "N\nrepeat N:\n  one of:\n    \"pop\"\n    \"push\" a\n"},
  };
  for (const auto& [samples, layout] : guesses) {
    const std::string guess = guess_format(samples, Language::english).text;
    EXPECT_THAT(guess, testing::HasSubstr(std::string(".\n") + layout + "\n"));
    EXPECT_THAT(refusal_of(guess), testing::HasSubstr("not filled in"));
    for (const std::string& sample : samples) EXPECT_TRUE(allows(filled_in(guess), sample)) << guess;
  }
}

TEST(FormatGuess, SaysWhenItHasNone) {
  EXPECT_FALSE(guess_format({}, Language::korean).is_found);
  EXPECT_FALSE(guess_format({"70 80\n", "70\n80 90 99\n60\n"}, Language::korean).is_found);
}

}  // namespace
}  // namespace semo::app::format
