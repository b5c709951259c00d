#pragma once

// Findings as text. Whatever came from the solution is made printable.

#include <optional>
#include <string>
#include <vector>

#include "core/check/findings.hpp"
#include "core/check/submission.hpp"
#include "core/text/json.hpp"

namespace semo::app {

[[nodiscard]] Json findings_object(const Submission& submission, const Findings& findings);

struct ReportStyle {
  Language language = Language::english;
  bool colour = false;  ///< by a terminal's escape codes
};

/// The whole account of one solution. A front adds a picture of the failing input, and what to do next.
[[nodiscard]] std::string findings_text(const Submission& submission, const Findings& findings, ReportStyle style);

/// One line a solution, which can be printed as each is done.
class VerdictTable {
 public:
  VerdictTable(const std::vector<Submission>& submissions, ReportStyle style);

  [[nodiscard]] std::string heading() const;
  /// `findings` is null for a solution that could not be checked.
  [[nodiscard]] std::string row(const Submission& submission, const Findings* findings) const;

 private:
  ReportStyle style_;
  std::size_t name_width_ = 4;
};

}  // namespace semo::app
