#include "core/inputs/draw/pattern.hpp"

#include <gtest/gtest.h>

#include "core/inputs/draw/tape.hpp"

namespace semo::app::inputs {
namespace {

bool is_match(std::string_view source, std::string_view text) {
  return !Pattern(source).mismatch(text, {.blanks = true}, nullptr);
}

TEST(Pattern, MatchesAsTestlibDocuments) {
  EXPECT_TRUE(is_match("-?[1-9][0-9]{0,3}", "-9999"));
  EXPECT_FALSE(is_match("-?[1-9][0-9]{0,3}", "10000"));
  EXPECT_TRUE(is_match("x(a|ab)", "xab"));
  EXPECT_FALSE(is_match("[0-9]?1", "1"));
  EXPECT_FALSE(is_match(".", "x"));
  EXPECT_FALSE(is_match("[a-z ]+", "a b"));
  EXPECT_TRUE(is_match("[a-z\\ ]+", "a b"));
  EXPECT_TRUE(is_match("[^]{3}", "가"));
  EXPECT_TRUE(is_match("+|-", "+"));
  EXPECT_TRUE(is_match("[a-]+", "a-"));
  EXPECT_TRUE(is_match("[0-9]+(\\.[0-9]+)?", "1.5"));
}

TEST(Pattern, NamesTheFirstByteThatDoesNotFit) {
  EXPECT_EQ(Pattern("[a-z]{1,9}").mismatch("abCd", {}, nullptr), 2U);
  EXPECT_EQ(Pattern("[a-z]{5}").mismatch("abc", {}, nullptr), 3U);
}

TEST(Pattern, RefusesWhatIsNoPattern) {
  for (const char* source : {"[a", "(a", "a)", "a{", "a{2,1}", "a{x}", "[z-a]", "a\\"}) {
    EXPECT_TRUE(Pattern(source).error()) << source;
  }
  EXPECT_TRUE(Pattern(std::string(10000, '(')).error());
}

TEST(Pattern, ReadingAWordGivesTheChoicesThatWriteIt) {
  for (const char* source : {"[a-c]{1,9}", "id-([ac]|b{2})", "(ab|c[01]+){2,4}", "-?[1-9][0-9]*", "[^]{4}"}) {
    const Pattern pattern(source);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Recipe recipe{.seed = seed, .usual = {Habit::small, 30}};
      const Script drawing{.recipe = &recipe, .most_bytes = 1000};
      Tape first(drawing);
      const std::string word = pattern.draw(first, {.site = 1});
      Choices choices;
      ASSERT_FALSE(pattern.mismatch(word, {.site = 1}, &choices)) << word;
      const Script replay{.replay = &choices, .most_bytes = 1000};
      Tape second(replay);
      EXPECT_EQ(pattern.draw(second, {.site = 1}), word);
    }
  }
}

}  // namespace
}  // namespace semo::app::inputs
