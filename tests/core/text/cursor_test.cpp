#include <gtest/gtest.h>

#include "core/text/unicode.hpp"
#include "tests/support/sources.hpp"

namespace semo::app {
namespace {

std::string text_of(Cursor cursor) {
  return test::result_or_failure([&] {
    std::string text;
    while (cursor.peek() != Cursor::end) append_utf8(text, cursor.advance());
    return text;
  });
}

TEST(TextCursor, ReadsEveryEncodingHoweverItArrives) {
  // EUC-KR has no 똠.
  for (const std::string text : {"T312\n", "가나\n가다나\n똠방각하\n"}) {
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "CP949"}) {
      for (const char* mark : {"", "\uFEFF"}) {
        const std::string bytes = test::encoded_as(encoding, mark + text);
        for (std::size_t first = 1; first <= bytes.size(); ++first) {
          ASSERT_EQ(text_of(test::trickled(bytes, first, 1 + first % 5)), text) << encoding << ' ' << first;
        }
      }
    }
  }
}

TEST(TextCursor, FindsCp949FarIntoAFileAndAcrossItsBuffers) {
  std::string text(70'001, 'x');
  while (text.size() < 200'000) text += "돌다리";
  EXPECT_TRUE(text_of(Cursor(test::encoded_as("CP949", text))) == text);
  EXPECT_TRUE(text_of(Cursor(text)) == text);
}

TEST(TextCursor, EvensOutHowTextWasTypedAndSaved) {
  EXPECT_EQ(text_of(Cursor("a\r\nb\rc\nd\r\r\ne\u2028f\x1A")), "a\nb\nc\nd\ne\nf");
  EXPECT_EQ(text_of(Cursor("a\u00A0b\u2005c\u3000d\u200Be\tf")), "a b c de\tf");
  EXPECT_EQ(text_of(Cursor("Ｔ１［‘x’“y”")), "T1['x'\"y\"");
}

TEST(TextCursor, NamesThePlaceOfBytesThatAreNoText) {
  EXPECT_TRUE(text_of(Cursor("ab\r\n가\xFF")).starts_with("input:2:2: these bytes are not"));
  EXPECT_TRUE(text_of(Cursor(std::string("\xFF\xFE"
                                         "a\0b",
                                         5)))
                  .starts_with("input:1:2: these bytes are not"));
}

}  // namespace
}  // namespace semo::app
