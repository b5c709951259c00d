#include "core/check/reports/rows.hpp"

#include <algorithm>

#include "core/check/output.hpp"
#include "core/check/reports/blocks.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

constexpr std::size_t verdict_width = 15;

Text verdict_wording(const Row& row) {
  if (row.findings) return wording_of(row.findings->verdict);
  return row.left_out ? Text("제외", "left out") : Text("채점 못 함", "not checked");
}

// Why a row has no findings. The row has the file's name already.
std::string why_unchecked(const Row& row, Language language) {
  if (row.left_out) return row.left_out->in(language);
  const std::string& text = row.fault->message().in(language);
  const std::string name = row.submission.name + ": ";
  return text.substr(text.starts_with(name) ? name.size() : 0);
}

Message cause_of(const Findings& findings) {
  if (findings.diagnosis) return findings.diagnosis->text;
  if (findings.verdict == Verdict::compile_error) return Text("컴파일되지 않습니다.", "It does not compile.");
  if (!findings.failure) return {};
  if (!findings.failure->ending.empty()) return findings.failure->ending;
  return Message("반례에서 정답과 다른 답을 냅니다. ", "On the failing input, its answer is not the right one. ") +
         where_it_differs(*findings.failure);
}

std::string trimmed_and_printable(std::string_view text) {
  return printable(text.substr(0, text.find_last_not_of(" \n") + 1));
}

}  // namespace

Standing standing_of(const Row& row) {
  if (!row.findings) return row.left_out ? Standing::left_out : Standing::not_checked;
  return row.findings->verdict == Verdict::accepted ? Standing::accepted : Standing::rejected;
}

std::size_t count_of(const std::vector<Row>& rows, Standing standing) {
  return static_cast<std::size_t>(
      std::count_if(rows.begin(), rows.end(), [&](const Row& row) { return standing_of(row) == standing; }));
}

Message total_of(const std::vector<Row>& rows) {
  const std::size_t not_checked = count_of(rows, Standing::not_checked);
  const std::size_t left_out = count_of(rows, Standing::left_out);
  Message total =
      say("{1}개 중 {0}개 통과", "{} of {} accepted", count_of(rows, Standing::accepted), rows.size() - left_out);
  if (not_checked > 0) total = total + say(", {}개는 채점 못 함", "; {} not checked", not_checked);
  if (left_out > 0) total = total + say(" (그 밖에 {}개 제외)", " ({} more left out)", left_out);
  return total;
}

Message fault_with_name(const Row& row) {
  const Message cause(why_unchecked(row, Language::korean), why_unchecked(row, Language::english));
  return verbatim(row.submission.name + ": ") + cause;
}

RowWords words_of(const Row& row, Language language) {
  const Submission& submission = row.submission;
  RowWords words;
  words.file = on_one_line(submission.name);
  words.problem = on_one_line(submission.problem);
  if (submission.toolchain != nullptr) words.language = submission.toolchain->name;
  words.verdict = verdict_wording(row).in(language);
  words.cause =
      trimmed_and_printable(row.findings ? cause_of(*row.findings).in(language) : why_unchecked(row, language));
  if (!row.findings) return words;
  if (const std::optional<Trial>& failure = row.findings->failure) {
    words.input = trimmed_and_printable(shortened(failure->input).in(language));
    if (failure->has_expected) words.expected = trimmed_and_printable(shortened(failure->expected).in(language));
    if (has_answer(*failure)) words.got = trimmed_and_printable(shortened(failure->got).in(language));
  }
  words.messages = trimmed_and_printable(row.findings->messages);
  for (const Remark& warning : row.findings->warnings) words.warnings += warning.text.in(language) + "\n";
  words.warnings = trimmed_and_printable(words.warnings);
  return words;
}

Json row_object(const Row& row) {
  const Submission& submission = row.submission;
  if (row.findings) return findings_object(submission, *row.findings);
  return Json::object()
      .set("file", submission.name)
      .set("language", submission.toolchain != nullptr ? Json(submission.toolchain->name) : Json())
      .set("verdict", "not_checked")
      .set("cases", Json::integer(0))
      .set("input", Json())
      .set("expected", Json())
      .set("got", Json())
      .set("diagnosis", Json())
      .set("adapted", Json::array())
      .set("warnings", Json::array())
      .set("problem", submission.judging != nullptr ? Json(submission.problem) : Json())
      .set("detail", why_unchecked(row, Language::english));
}

VerdictTable::VerdictTable(const std::vector<Row>& rows, ReportStyle style) : style_(style) {
  for (const Row& row : rows) {
    // A project's deep folders would push every verdict off the screen.
    constexpr std::size_t widest_left_out = 48;
    const std::size_t width = display_width(on_one_line(row.submission.name));
    if (!row.left_out || width <= widest_left_out) name_width_ = std::max(name_width_, width);
  }
}

std::string VerdictTable::heading() const {
  return padded(Text("파일", "file").in(style_.language), name_width_ + 2) +
         padded(Text("결과", "verdict").in(style_.language), verdict_width) +
         std::string(Text("원인과 반례\n", "mistake and failing input\n").in(style_.language));
}

std::string VerdictTable::line(const Row& row) const {
  const std::string name = padded(on_one_line(row.submission.name) + "  ", name_width_ + 2);
  const std::optional<Findings>& findings = row.findings;
  if (!findings) {
    const std::string reason = why_unchecked(row, style_.language);
    std::string verdict = padded(verdict_wording(row).in(style_.language), verdict_width);
    if (style_.colour) verdict = formatted("\x1b[{}m{}\x1b[0m", row.left_out ? "2" : "1;33", verdict);
    return name + verdict + on_one_line(reason.substr(0, reason.find('\n'))) + "\n";
  }
  std::vector<std::string> notes;
  if (findings->diagnosis) notes.emplace_back(findings->diagnosis->name);
  if (findings->failure) {
    const std::string& input = findings->failure->input;
    const auto& words = row.submission.judging->words;
    notes.push_back(excerpt(words ? words(input) : on_one_line(tidied_output(input)), 1, 48));
  }
  if (!findings->warnings.empty()) {
    notes.push_back(say("경고 {}개", "warnings: {}", findings->warnings.size()).in(style_.language));
  }
  return name + coloured_verdict(findings->verdict, style_, notes.empty() ? 0 : verdict_width) + joined(notes, "  ") +
         "\n";
}

}  // namespace semo::app
