// Properties of the readers: what is written is read back, however the bytes arrive.

#include <gtest/gtest.h>

#include "core/problems/bridge/read.hpp"
#include "core/problems/mountain/read.hpp"
#include "core/problems/sierpinski/read.hpp"
#include "core/text/words.hpp"
#include "src/kernel/random.hpp"
#include "tests/naive/mountain.hpp"
#include "tests/support/program.hpp"
#include "tests/support/sources.hpp"

namespace semo::app {
namespace {

constexpr std::string_view separators[] = {"", " ", ",", ", ", ";", "; ", "\t", "\n", "\r\n", ",\n", ",\r\n", " , "};

std::string random_word(std::size_t length, std::string_view alphabet) {
  kernel::Random random(length);
  std::string word(length, ' ');
  for (char& letter : word) letter = alphabet[random.below(alphabet.size())];
  return word;
}

std::string parted(const std::string& digits, std::string_view separator) {
  std::string text;
  for (const char digit : digits) text.append(text.empty() ? "" : separator).push_back(digit);
  return text;
}

std::string tops_in(Cursor cursor) {
  return test::result_or_failure([&] {
    const semo::mountain::Tops tops = mountain::read_tops(cursor);
    std::string digits;
    for (std::size_t at = 0; at < tops.size(); ++at) digits += tops[at] ? '1' : '0';
    return digits;
  });
}

std::string words_in(Cursor cursor) {
  const bridge::Instance instance = bridge::read_instance(cursor);
  return joined({instance.scroll, instance.devil, instance.angel}, " ");
}

std::string names_in(Cursor cursor) { return joined(sierpinski::read_names(cursor), " "); }

void expect_under_every_split(std::string (*read)(Cursor), const std::string& text, const std::string& expected) {
  // The first kibibyte is read whole, to find the encoding.
  const std::string padded = std::string(1020, '\n') + text;
  for (std::size_t first = 1024; first <= padded.size(); ++first) {
    ASSERT_EQ(read(test::trickled(padded, first, padded.size())), expected) << first;
  }
  for (std::size_t step = 1; step <= 70; ++step) ASSERT_EQ(read(test::trickled(padded, 1, step)), expected) << step;
}

TEST(Streaming, NoSplitChangesTheTops) {
  const std::string digits = random_word(200, "01");
  for (const std::string_view separator : {"", ", ", "\r\n"}) {
    expect_under_every_split(tops_in, "200\r\n" + parted(digits, separator) + "\r\n", digits);
  }
}

TEST(Streaming, ATableCellMayBeLongerThanTheSearchForItsHeader) {
  const std::string digits = random_word(9000, "01");
  const std::string text = "A title\nresult,tops,n\n7,\"[" + parted(digits, ", ") + "]\",9000\n";
  EXPECT_EQ(tops_in(test::trickled(text, 1, 7)), digits);
}

TEST(Streaming, OneInstanceIsNotTakenFromATableOfTwo) {
  EXPECT_NE(tops_in(Cursor("tops,result\n[1],4\n[0],3")).find("3:1: this row is a second instance"), std::string::npos);
}

TEST(Streaming, NoSplitChangesTheWordsOrTheNames) {
  const std::string stones = random_word(130, "RINGS");
  expect_under_every_split(words_in, "rg\r\n" + stones + "가\r\n\u1100\u1161" + stones + "\u200B\r\n",
                           "RG " + stones + "가 가" + stones);
  const std::string name = "T" + random_word(130, "123");
  expect_under_every_split(names_in, name + "２4\r\nt1\r\n", name + "24 T1");
}

TEST(Streaming, TopsAreReadBackInEveryLayoutAroundEveryWord) {
  for (const std::size_t size : {3U, 63U, 64U, 65U, 127U, 128U, 129U, 193U, 5000U}) {
    const std::string digits = random_word(size, "01");
    for (const std::string_view separator : separators) {
      const std::string list = parted(digits, separator);
      EXPECT_EQ(tops_in(Cursor(std::to_string(size).append("\n").append(list))), digits) << separator;
      EXPECT_EQ(tops_in(Cursor(std::string("[").append(list).append("]\n"))), digits) << separator;
    }
  }
}

// Long enough for threads to read it in pieces.
class StreamingSlow : public testing::Test {
 protected:
  test::Outcome solve(const std::string& text, const char* threads) {
    return test::run_semo({"solve", "mountain", "--mod", "1e9+7", "--threads", threads, "-f", folder.write("t", text)});
  }

  std::string all_tops(std::string_view separator) const {
    const std::string part = parted(block, separator).append(separator);
    std::string list;
    for (int copy = 0; copy < 160; ++copy) list += part;
    return list;
  }

  test::ScratchFolder folder;
  std::string block = random_word(100'003, "01");
  std::string text = "[" + all_tops(",") + "]";
};

TEST_F(StreamingSlow, AFileAndAPipeAgreeAlsoWhereTheLayoutChanges) {
  const std::string expected =
      std::to_string(naive::count_by_states(semo::mountain::Tops(all_tops("")), 1'000'000'007)) + "\n";
  EXPECT_EQ(solve(text, "3").out, expected);
  for (const std::size_t at : {20'000'001U, 3'145'857U, 131U}) text.insert(at, "\r\n  ");
  for (const char* threads : {"1", "3"}) EXPECT_EQ(solve(text, threads).out, expected);
  EXPECT_EQ(test::run_shell("cat " + folder.path("t") + " | semo solve mountain --mod 1e9+7").out, expected);
}

TEST_F(StreamingSlow, AFaultDeepInAFileIsFoundAtItsPlace) {
  text[25'000'001] = '2';
  EXPECT_TRUE(solve(text, "3").err.ends_with(":1:25000002: a top is 0 or 1, not 2\n"));
  text = "16000480\n" + all_tops("\n");
  text[9 + 2 * 9'000'000] = '7';
  EXPECT_TRUE(solve(text, "3").err.ends_with(":9000002:1: a top is 0 or 1, not 7\n"));
}

}  // namespace
}  // namespace semo::app
