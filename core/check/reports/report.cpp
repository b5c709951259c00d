#include "core/check/reports/report.hpp"

#include <algorithm>

#include "core/check/reports/blocks.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

// In English whatever the language, because scripts read it.
std::vector<std::string> remark_lines(const std::vector<Remark>& remarks) {
  std::vector<std::string> lines(remarks.size());
  std::transform(remarks.begin(), remarks.end(), lines.begin(),
                 [](const Remark& remark) { return formatted("{}: {}", remark.name, remark.text.en); });
  return lines;
}

Text title_for(Smallness smallness) {
  switch (smallness) {
    case Smallness::smallest: return {"가장 작은 반례", "Smallest failing input"};
    case Smallness::shrunk:
      return {"줄인 반례 (더 짧은 반례가 있을 수도 있음)", "Shrunk failing input (a shorter one may exist)"};
    case Smallness::as_found: return {"가장 짧은 반례 (줄이지는 않음)", "Shortest failing case (not shrunk)"};
    default:
      return {"반례 (시간이 모자라 끝까지 줄이지는 못함)", "Failing input (there was no time to shrink it further)"};
  }
}

Message failure_text(const Account& account) {
  Message text;
  for (const std::optional<Titled>* part : {&account.input, &account.expected, &account.got}) {
    if (*part) text = text + shortened_block((*part)->title, (*part)->text);
  }
  for (const Message& note : account.notes) text = text + note;
  return text;
}

}  // namespace

Account account_of(const Judging& judging, const Findings& findings) {
  Account account;
  if (!findings.messages.empty()) {
    account.messages = {findings.failure ? stderr_title : compiler_title, findings.messages};
  }
  if (!findings.failure) return account;
  const Trial& failure = *findings.failure;
  // One that ran first only because it failed last time need not be the shortest.
  const bool ran_first =
      findings.smallness == Smallness::as_found && findings.origin && findings.origin->name == "earlier";
  account.input = {ran_first ? Text("반례", "Failing input") : title_for(findings.smallness), failure.input};
  if (failure.has_expected) {
    account.expected = {judging.checkers.empty() ? Text("정답", "Right answer") : Text("정답 예시", "One right answer"),
                        failure.expected};
  }
  if (has_answer(failure)) {
    account.got = {findings.as_function ? Text("반환한 값", "It returned") : Text("출력한 값", "It printed"),
                   failure.got};
  }
  if (failure.verdict == Verdict::wrong_answer && judging.checkers.empty()) {
    account.notes.push_back(where_it_differs(failure));
  }
  if (!failure.ending.empty()) account.notes.push_back(failure.ending + verbatim("\n"));
  if (!judging.name.empty()) account.notes.push_back(provenance(findings, failure));
  std::erase(account.notes, Message());
  return account;
}

std::string coloured_verdict(Verdict verdict, ReportStyle style, std::size_t width) {
  std::string word = padded(wording_of(verdict).in(style.language), width);
  if (!style.colour) return word;
  return formatted("\x1b[1;{}m{}\x1b[0m", verdict == Verdict::accepted ? 32 : 31, word);
}

Json findings_object(const Submission& submission, const Findings& findings) {
  const std::optional<Trial>& failure = findings.failure;
  std::vector<std::string> detail{failure ? failure->ending.en : "", findings.messages};
  if (findings.diagnosis) detail.insert(detail.begin(), findings.diagnosis->text.en);
  std::erase(detail, "");
  Json object = Json::object()
                    .set("file", submission.name)
                    .set("language", submission.toolchain->name)
                    .set("verdict", name_of(findings.verdict))
                    .set("cases", Json::integer(static_cast<std::int64_t>(findings.cases)))
                    .set("input", failure ? Json(failure->input) : Json())
                    .set("expected", failure && failure->has_expected ? Json(failure->expected) : Json())
                    .set("got", failure && has_answer(*failure) ? Json(failure->got) : Json())
                    .set("diagnosis", findings.diagnosis ? Json(findings.diagnosis->name) : Json())
                    .set("adapted", remark_lines(findings.adapted))
                    .set("warnings", remark_lines(findings.warnings))
                    .set("problem", submission.problem)
                    .set("detail", detail.empty() ? Json() : Json(joined(detail, "\n")));
  if (submission.judging->name.empty()) return object;
  return object.set("source", findings.origin ? Json(findings.origin->name) : Json())
      .set("origin", findings.origin ? Json(findings.origin->text.en) : Json())
      .set("shrunk", failure ? Json::boolean(failure->input.size() < findings.found_size) : Json())
      .set("dropped", Json::integer(static_cast<std::int64_t>(findings.dropped)));
}

std::string findings_text(const Submission& submission, const Findings& findings, ReportStyle style) {
  Message text = verbatim(on_one_line(submission.name) + ": " + coloured_verdict(findings.verdict, style));
  if (findings.verdict == Verdict::accepted) text = text + say(" (테스트 {}개)", " ({} cases)", findings.cases);
  text = text + verbatim("\n");
  if (const Judging& judging = *submission.judging; !judging.title.empty()) {
    text = text +
           say("문제: {} ({})\n", "Problem: {} ({})\n", on_one_line(judging.title), on_one_line(submission.problem));
  }
  const auto add_remark = [&](const Text& kind, const Remark& remark) {
    text = text + say("{}: {}\n", "{}: {}\n", kind, printable(remark.text.in(style.language)));
  };
  for (const Remark& change : findings.adapted) add_remark({"사본에서 바꾼 것", "Adapted in a copy"}, change);
  const Account account = account_of(*submission.judging, findings);
  if (findings.failure) text = text + verbatim("\n") + failure_text(account);
  if (account.messages) text = text + block(account.messages->title, account.messages->text);
  if (findings.diagnosis) add_remark({"\n원인", "\nThe mistake"}, *findings.diagnosis);
  for (const Remark& warning : findings.warnings) add_remark({"경고", "Warning"}, warning);
  return text.in(style.language);
}

}  // namespace semo::app
