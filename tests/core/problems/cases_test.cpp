// The shared tables of samples and forms, through the real program.

#include <gtest/gtest.h>

#include <algorithm>

#include "core/text/unicode.hpp"
#include "tests/support/program.hpp"
#include "tests/support/sources.hpp"

namespace semo::test {
namespace {

std::string as_lines(std::string answer) {
  std::replace(answer.begin(), answer.end(), ' ', '\n');
  return answer + "\n";
}

std::string unquoted(const std::string& json) {
  std::string text;
  for (std::size_t at = 1; at + 1 < json.size(); ++at) {
    if (json[at] != '\\') {
      text += json[at];
    } else if (json[++at] == 'u') {
      app::append_utf8(text, static_cast<char32_t>(std::stoul(json.substr(at + 1, 4), nullptr, 16)));
      at += 4;
    } else {
      text += std::string_view("\n\r\t\"\\").at(std::string_view("nrt\"\\").find(json[at]));
    }
  }
  return text;
}

void expect_result(const Outcome& outcome, const std::string& result) {
  if (const std::size_t at = result.find(" at "); at != std::string::npos) {
    EXPECT_TRUE(outcome.err.starts_with("semo: stdin:" + result.substr(at + 4) + ": ") ||
                outcome.err.starts_with("stdin:" + result.substr(at + 4) + ": note: "))
        << outcome.err;
  }
  if (!result.starts_with("exit 2")) {
    const std::size_t note = result.find(" with a note");
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(outcome.out + (note == std::string::npos ? outcome.err : ""), as_lines(result.substr(0, note)));
    return;
  }
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_EQ(outcome.out, "");
  const std::vector<std::string> parts = split(outcome.err, ':');  // semo: name:line:column: cause
  ASSERT_GE(parts.size(), 5U) << outcome.err;
  EXPECT_GE(std::stoi(parts[2]), 1);
  EXPECT_GE(std::stoi(parts[3]), 1);
}

TEST(Samples, GiveTheJudgesAnswerFromArgumentsAFileAndStdin) {
  const ScratchFolder folder;
  for (const std::vector<std::string>& row : table_rows("tests/cases/samples.tsv")) {
    SCOPED_TRACE(row[1]);
    std::vector<std::string> arguments{"solve", row[0], "--strict"};
    expect_result(run_semo(arguments, as_lines(row[1])), row[2]);
    expect_result(run_semo({"solve", row[0], "-f", folder.write("입력 1.txt", as_lines(row[1]))}), row[2]);
    for (const std::string& word : split(row[1], ' ')) arguments.push_back(word);
    expect_result(run_semo(arguments), row[2]);
  }
}

class Forms : public testing::TestWithParam<const char*> {};

TEST_P(Forms, GiveTheirResultOrThePlaceOfTheirFault) {
  for (const char* table : {"tests/cases/forms.tsv", "tests/cases/more-forms.tsv", "tests/cases/sheets.tsv"}) {
    for (const std::vector<std::string>& row : table_rows(table)) {
      SCOPED_TRACE(row[1]);
      // Without a BOM, only ASCII gives UTF-16 away.
      const std::string text = unquoted(row[1]) + (GetParam() == std::string("UTF-16BE") ? "\n" : "");
      const std::string bytes = encoded_as(GetParam(), text);
      if (bytes.empty() == text.empty()) expect_result(run_semo({"solve", row[0]}, bytes), row[2]);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Plain, Forms, testing::Values("UTF-8"));
INSTANTIATE_TEST_SUITE_P(Slow, Forms, testing::Values("UTF-16", "UTF-16BE", "CP949"));

}  // namespace
}  // namespace semo::test
