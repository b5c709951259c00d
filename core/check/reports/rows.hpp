#pragma once

// A class, one row a file. Whatever came from a file is made printable.

#include <optional>
#include <string>
#include <vector>

#include "core/check/reports/report.hpp"
#include "core/text/failure.hpp"

namespace semo::app {

/// Once it is done, exactly one of `findings`, `fault` and `left_out` is set.
struct Row {
  Submission submission;  ///< its judging and toolchain are null where they are unknown
  std::optional<Findings> findings{};
  std::optional<Failure> fault{};     ///< why it could not be checked; it counts, and not as accepted
  std::optional<Message> left_out{};  ///< why it is no solution to check; it does not count
};

enum class Standing { accepted, rejected, not_checked, left_out };

[[nodiscard]] Standing standing_of(const Row& row);
[[nodiscard]] std::size_t count_of(const std::vector<Row>& rows, Standing standing);
/// "3 of 5 accepted; 1 not checked"
[[nodiscard]] Message total_of(const std::vector<Row>& rows);

/// After the file's name. Requires a fault.
[[nodiscard]] Message fault_with_name(const Row& row);

/// A row in words, for a report. Long texts are shortened.
struct RowWords {
  std::string file;
  std::string problem;
  std::string language;
  std::string verdict;
  std::string cause;
  std::string input;
  std::string expected;
  std::string got;
  std::string messages;
  std::string warnings;
};
[[nodiscard]] RowWords words_of(const Row& row, Language language);

struct RowColumn {
  Text title;
  std::string RowWords::*words;
};
inline constexpr RowColumn row_columns[] = {
    {{"파일", "file"}, &RowWords::file},
    {{"문제", "problem"}, &RowWords::problem},
    {{"언어", "language"}, &RowWords::language},
    {{"결과", "verdict"}, &RowWords::verdict},
    {{"원인", "cause"}, &RowWords::cause},
    {{"반례", "failing input"}, &RowWords::input},
    {{"정답", "right answer"}, &RowWords::expected},
    {{"풀이의 답", "its answer"}, &RowWords::got},
    {{"오류 메시지", "error messages"}, &RowWords::messages},
    {{"경고", "warnings"}, &RowWords::warnings},
};

/// With the keys of `findings_object`. Requires a row that counts.
[[nodiscard]] Json row_object(const Row& row);

/// One line a row, which can be printed as each is done.
class VerdictTable {
 public:
  VerdictTable(const std::vector<Row>& rows, ReportStyle style);

  [[nodiscard]] std::string heading() const;
  [[nodiscard]] std::string line(const Row& row) const;

 private:
  ReportStyle style_;
  std::size_t name_width_ = 4;
};

/// For a spreadsheet, which will take no cell for a formula, a date or a number to round.
[[nodiscard]] std::string csv_report(const std::vector<Row>& rows, Language language);
/// A page that needs no other file, and has no script.
[[nodiscard]] std::string html_report(const std::vector<Row>& rows, Language language);
/// Whether a file that begins so is one of the two.
[[nodiscard]] bool is_csv_report(std::string_view start);
[[nodiscard]] bool is_html_report(std::string_view start);

}  // namespace semo::app
