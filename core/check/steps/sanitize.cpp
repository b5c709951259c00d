#include "core/check/steps/sanitize.hpp"

#include <algorithm>
#include <set>

#include "core/text/unicode.hpp"

namespace semo::app {
namespace {

constexpr Text sanitizing_label{"새니타이저로 검사하는 중", "sanitizing"};

struct Finding {
  std::string place;  // The same fault has the same place on any input.
  std::string line;
};

std::vector<Finding> findings_in(const std::string& errors) {
  constexpr std::string_view summary = "SUMMARY: AddressSanitizer: ";
  std::vector<Finding> findings;
  std::string previous;
  for (const std::string& line : parts_of(errors, '\n')) {
    if (const std::size_t at = line.find(": runtime error: "); at != std::string::npos) {
      findings.push_back({line.substr(0, line.rfind(':', at - 1)), line});
    } else if (line.starts_with(summary)) {
      findings.push_back({line, line.substr(summary.size())});
    } else if (const std::size_t start = line.find("Assertion '"); start != std::string::npos) {
      findings.push_back({line, line.substr(start)});
    } else if (holds(line, "with overflow")) {  // Rust may give the place on the line before.
      const std::size_t place = previous.find("panicked at ");
      const std::string whole = (place == std::string::npos ? "" : previous.substr(place) + " ") + line;
      findings.push_back({whole, whole});
    }
    previous = line;
  }
  return findings;
}

}  // namespace

Task<std::vector<Remark>> sanitizer_warnings(Trials& trials, const std::vector<std::string>& inputs) {
  constexpr std::size_t enough = 5;
  std::vector<Remark> warnings;
  std::set<std::string> places;
  const Trials::Wanted has_news = [&](const Trial& trial) {
    const std::vector<Finding> findings = findings_in(trial.errors);
    return std::any_of(findings.begin(), findings.end(),
                       [&](const Finding& finding) { return !places.contains(finding.place); });
  };
  while (warnings.size() < enough) {
    const Trials::Search search = co_await trials.find(inputs, has_news, sanitizing_label);
    const Trial* trial = search.found;
    if (trial == nullptr) break;
    for (const Finding& finding : findings_in(trial->errors)) {
      if (!places.insert(finding.place).second) continue;
      warnings.push_back({"sanitizer", say("{} (입력: {})", "{} (on {})", excerpt(finding.line, 1, 240),
                                           excerpt(trials.judging().words ? trials.judging().words(trial->input)
                                                                          : in_quotes(trial->input),
                                                   1, 240))});
    }
  }
  co_return warnings;
}

}  // namespace semo::app
