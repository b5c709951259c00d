#include <gtest/gtest.h>

#include "core/text/message.hpp"
#include "core/text/numbers.hpp"
#include "core/text/unicode.hpp"
#include "tests/support/program.hpp"

namespace semo::app {
namespace {

TEST(TextNumbers, AreReadAsPeopleWriteThem) {
  for (const char* text : {"1000000007", "01000000007", "1,000,000,007", "1_000_000_007", "1e9+7", "10^9+7"}) {
    EXPECT_EQ(parse_number(text), 1'000'000'007) << text;
  }
  EXPECT_EQ(parse_number("2^64-1"), ~0UL);
  for (const char* text : {"", "-1", "1,5", "1.5", "0x10", "1-2", "e9", "9^9^9", "9^99999999999", ",100", "1 0"}) {
    EXPECT_EQ(parse_number(text), std::nullopt) << text;
  }
}

TEST(TextNumbers, SizesArePowersOf1024) {
  EXPECT_EQ(parse_size("512M"), 512U << 20);
  EXPECT_EQ(parse_size("1.5 GiB"), 3U << 29);
  EXPECT_EQ(parse_size("4096"), 4096U);
  for (const char* text : {"", "G", "0", "-1G", "4X", "nan", "inf", "99999999999T"}) {
    EXPECT_EQ(parse_size(text), std::nullopt) << text;
  }
}

TEST(TextNumbers, ASizeJustUnderAThousandTakesTheNextUnit) {
  EXPECT_EQ(byte_size(999.4 * 1024), "999 KiB");
  EXPECT_EQ(byte_size(999.7 * 1024), "0.976 MiB");
}

TEST(TextUnicode, HangulIsTwoColumnsComposedOrNot) {
  EXPECT_EQ(display_width("a가"), 3U);
  EXPECT_EQ(composed("\u1100\u1161"), "가");
  EXPECT_EQ(padded("가", 4), "가  ");
}

TEST(TextUnicode, NoEscapeCodeReachesATerminal) {
  EXPECT_EQ(printable("a\x1b[2J가\xFF"), "a\\x1b[2J가\\xff");
  EXPECT_EQ(printable("\u009B").find("\u009B"), std::string::npos);
}

TEST(TextUnicode, AShellWordComesBackAsItWas) {
  for (const std::string word : {"plain", "", "a b", "it's", "$(false)", "[1,1]", "*", "~", "가 나", "a\\b", "\"!\""}) {
    EXPECT_EQ(test::run_shell("printf '<%s>' " + shell_word(word)).out, "<" + word + ">");
  }
}

}  // namespace
}  // namespace semo::app
