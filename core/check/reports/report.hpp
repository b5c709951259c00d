#pragma once

// Findings as text. Whatever came from the solution is made printable.

#include <optional>
#include <string>
#include <vector>

#include "core/check/steps/examine.hpp"
#include "core/text/json.hpp"

namespace semo::app {

[[nodiscard]] Json findings_object(const Submission& submission, const Findings& findings);

/// The whole account of one solution. `saved_as` is the file that holds the failing input, if there is one.
[[nodiscard]] std::string findings_text(const Submission& submission, const Findings& findings, Language language,
                                        const std::optional<std::string>& saved_as);

/// One line a solution, which can be printed as each is done.
class VerdictTable {
 public:
  VerdictTable(const std::vector<Submission>& submissions, Language language);

  [[nodiscard]] std::string heading() const;
  /// `findings` is null for a solution that could not be checked.
  [[nodiscard]] std::string row(const Submission& submission, const Findings* findings) const;

 private:
  Language language_;
  std::size_t name_width_ = 4;
};

}  // namespace semo::app
