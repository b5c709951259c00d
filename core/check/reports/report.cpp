#include "core/check/reports/report.hpp"

#include <algorithm>

#include "core/text/nearest.hpp"
#include "core/text/unicode.hpp"
#include "core/view/showing.hpp"
#include "platform/console.hpp"

namespace semo::app {
namespace {

constexpr std::size_t longest_pasted_input = 300;
constexpr std::size_t verdict_width = 15;

// In English whatever the language, because scripts read it.
std::vector<std::string> remark_lines(const std::vector<Remark>& remarks) {
  std::vector<std::string> lines(remarks.size());
  std::transform(remarks.begin(), remarks.end(), lines.begin(),
                 [](const Remark& remark) { return formatted("{}: {}", remark.name, remark.text.en); });
  return lines;
}

bool has_answer(const Trial& trial) {
  return trial.verdict == Verdict::wrong_answer || (trial.verdict == Verdict::runtime_error && !trial.got.empty());
}

std::string on_one_line(std::string_view text) {
  std::string line;
  for (const char byte : printable(text)) line += byte == '\n' ? "\\n" : byte == '\t' ? "\\t" : std::string(1, byte);
  return line;
}

std::string coloured_verdict(Verdict verdict, Language language, std::size_t width = 0) {
  std::string word = padded(wording_of(verdict).in(language), width);
  if (!wants_colour(Stream::output)) return word;
  return formatted("\x1b[1;{}m{}\x1b[0m", verdict == Verdict::accepted ? 32 : 31, word);
}

Message block(const Message& title, std::string_view text) {
  std::string lines;
  for (const std::string& line : parts_of(printable(text), '\n')) lines += "  " + line + "\n";
  return title + verbatim(":\n") + (lines.empty() ? Message("  (없음)\n", "  (nothing)\n") : verbatim(lines));
}

Message failure_account(const Findings& findings, const Trial& failure) {
  const Message title = findings.is_minimal ? Text("가장 작은 반례", "Smallest failing input")
                                            : Text("반례 (시간이 모자라 끝까지 줄이지는 못함)",
                                                   "Failing input (there was no time to shrink it further)");
  Message account =
      block(title, excerpt(failure.input, 10, 110)) + block(Text("정답", "Right answer"), failure.expected);
  if (has_answer(failure)) {
    account = account + block(findings.as_function ? Text("반환한 값", "It returned") : Text("출력한 값", "It printed"),
                              excerpt(failure.got, 10, 110));
  }
  return failure.ending.empty() ? account : account + failure.ending + verbatim("\n");
}

Message next_step(const Submission& submission, const Trial& failure, const std::optional<std::string>& saved_as) {
  const Problem& problem = *submission.problem;
  const std::string words = problem.judging().words(failure.input);
  if (words.size() <= longest_pasted_input) {
    return say("풀이 보기: semo explain {0} {1}\n그림 보기: semo draw {0} {1}\n",
               "See why: semo explain {0} {1}\nDraw it: semo draw {0} {1}\n", problem.name, words);
  }
  const Message save = saved_as ? Message()
                                : Text("입력 전체를 저장하려면 -o input.txt를 붙여 다시 실행하세요.\n",
                                       "To save the whole input, check again with -o input.txt.\n");
  return save + say("풀이 보기: semo explain {} -f {}\n", "See why: semo explain {} -f {}\n", problem.name,
                    printable(shell_word(saved_as.value_or("input.txt"))));
}

std::string picture_of(const Submission& submission, const Trial& failure, Language language) {
  const std::optional<std::string> picture = small_picture(
      *submission.problem, failure.input, language, terminal_columns(Stream::output), wants_colour(Stream::output));
  return picture ? *picture + "\n" : "";
}

}  // namespace

Json findings_object(const Submission& submission, const Findings& findings) {
  const std::optional<Trial>& failure = findings.failure;
  std::vector<std::string> detail{failure ? failure->ending.en : "", findings.messages};
  if (findings.diagnosis) detail.insert(detail.begin(), findings.diagnosis->text.en);
  std::erase(detail, "");
  return Json::object()
      .set("file", submission.name)
      .set("language", submission.toolchain->name)
      .set("verdict", name_of(findings.verdict))
      .set("cases", Json::integer(static_cast<std::int64_t>(findings.cases)))
      .set("input", failure ? Json(failure->input) : Json())
      .set("expected", failure ? Json(failure->expected) : Json())
      .set("got", failure && has_answer(*failure) ? Json(failure->got) : Json())
      .set("diagnosis", findings.diagnosis ? Json(findings.diagnosis->name) : Json())
      .set("adapted", remark_lines(findings.adapted))
      .set("warnings", remark_lines(findings.warnings))
      .set("problem", submission.problem->name)
      .set("detail", detail.empty() ? Json() : Json(joined(detail, "\n")));
}

std::string findings_text(const Submission& submission, const Findings& findings, Language language,
                          const std::optional<std::string>& saved_as) {
  Message text = verbatim(on_one_line(submission.name) + ": " + coloured_verdict(findings.verdict, language));
  if (findings.verdict == Verdict::accepted) text = text + say(" (테스트 {}개)", " ({} cases)", findings.cases);
  text = text + verbatim("\n");
  const auto add_remark = [&](const Text& kind, const Remark& remark) {
    text = text + say("{}: {}\n", "{}: {}\n", kind, printable(remark.text.in(language)));
  };
  for (const Remark& change : findings.adapted) add_remark({"사본에서 바꾼 것", "Adapted in a copy"}, change);
  if (findings.failure) text = text + verbatim("\n") + failure_account(findings, *findings.failure);
  if (!findings.messages.empty()) {
    text =
        text + block(findings.failure ? Text("오류 출력", "Its stderr") : Text("컴파일러 메시지", "The compiler says"),
                     findings.messages);
  }
  if (findings.diagnosis) add_remark({"\n원인", "\nThe mistake"}, *findings.diagnosis);
  for (const Remark& warning : findings.warnings) add_remark({"경고", "Warning"}, warning);
  if (findings.failure) {
    const bool is_wrong = findings.verdict == Verdict::wrong_answer;
    text = text + verbatim("\n" + (is_wrong ? picture_of(submission, *findings.failure, language) : "")) +
           next_step(submission, *findings.failure, saved_as);
  }
  return text.in(language);
}

VerdictTable::VerdictTable(const std::vector<Submission>& submissions, Language language) : language_(language) {
  for (const Submission& submission : submissions) {
    name_width_ = std::max(name_width_, display_width(on_one_line(submission.name)));
  }
}

std::string VerdictTable::heading() const {
  return padded(Text("파일", "file").in(language_), name_width_ + 2) +
         padded(Text("결과", "verdict").in(language_), verdict_width) +
         std::string(Text("원인과 반례\n", "mistake and failing input\n").in(language_));
}

std::string VerdictTable::row(const Submission& submission, const Findings* findings) const {
  const std::string name = padded(on_one_line(submission.name), name_width_ + 2);
  if (findings == nullptr) return name + std::string(Text("채점 못 함\n", "not checked\n").in(language_));
  std::vector<std::string> notes;
  if (findings->diagnosis) notes.emplace_back(findings->diagnosis->name);
  if (findings->failure) notes.push_back(excerpt(submission.problem->judging().words(findings->failure->input), 1, 48));
  if (!findings->warnings.empty()) {
    notes.push_back(say("경고 {}개", "warnings: {}", findings->warnings.size()).in(language_));
  }
  return name + coloured_verdict(findings->verdict, language_, notes.empty() ? 0 : verdict_width) +
         joined(notes, "  ") + "\n";
}

}  // namespace semo::app
