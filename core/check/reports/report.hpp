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

/// Padded to `width`.
[[nodiscard]] std::string coloured_verdict(Verdict verdict, ReportStyle style, std::size_t width = 0);

/// The whole account of one solution. A front adds a picture of the failing input, and what to do next.
[[nodiscard]] std::string findings_text(const Submission& submission, const Findings& findings, ReportStyle style);

}  // namespace semo::app
