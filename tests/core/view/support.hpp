#pragma once

#include <gtest/gtest.h>

#include "tests/support/program.hpp"

namespace semo::test::view {

/// Runs the program on words parted by blanks.
inline Outcome semo(const std::string& words, const std::string& input = "") {
  return run_semo(split(words, ' '), input);
}

inline std::vector<std::string> lines_of(const std::string& words) { return split(semo(words).out, '\n'); }

inline testing::AssertionResult holds(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no \"" << part << "\" in:\n" << text.substr(0, 4000);
}

/// Whether it ended with that code, printed nothing, and said `message`.
inline testing::AssertionResult only_says(const Outcome& outcome, int exit_code, const std::string& message) {
  if (outcome.exit_code == exit_code && outcome.out.empty()) return holds(outcome.err, message);
  return testing::AssertionFailure() << "exit code " << outcome.exit_code << ", " << outcome.out << outcome.err;
}

inline std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

inline std::string repeated(const std::string& part, std::size_t times) {
  std::string text;
  for (; times > 0; --times) text += part;
  return text;
}

/// The file that the command writes, whose name has that ending.
inline std::string file_from(const std::string& words, const std::string& ending) {
  const ScratchFolder folder;
  const Outcome outcome = semo(words + " -o " + folder.path("out" + ending));
  EXPECT_EQ(outcome.exit_code, 0) << words << ": " << outcome.err;
  return contents_of(folder.path("out" + ending));
}

}  // namespace semo::test::view
