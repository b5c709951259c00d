#include "core/check/steps/examine.hpp"

#include "core/check/cases/suite.hpp"
#include "core/check/languages/causes.hpp"
#include "core/check/languages/outline.hpp"
#include "core/check/steps/diagnose.hpp"
#include "core/check/steps/sanitize.hpp"
#include "core/check/steps/shrink.hpp"
#include "core/text/failure.hpp"
#include "platform/files.hpp"
#include "platform/interrupts.hpp"

namespace semo::app {
namespace {

constexpr std::size_t longest_source = mebibyte;
constexpr Text checking_label{"채점하는 중", "checking"};

std::string message_excerpt(std::string_view messages) { return excerpt(messages, 15, 200); }

struct Candidate {
  const Reading* reading = nullptr;
  std::unique_ptr<Trials> trials;
};

// How well a reading does on the samples; negative if it does not compile.
int score_on_samples(Trials& trials, const std::vector<std::string>& samples) {
  if (trials.program().compile_errors) return -1;
  const Trials::Search search = trials.find(samples, is_rejected, checking_label);
  if (search.found == nullptr) return static_cast<int>(2 * samples.size());
  const std::string& got = search.found->got;
  const bool answered = !got.empty() && !is_among(got, "None undefined null");
  return static_cast<int>(2 * search.index) + (answered ? 1 : 0);
}

// A file that defines the function and also reads input may be either a function with a test harness, or a program
// with a helper of that name. The samples decide, and the function wins a tie.
Candidate best_reading(const std::vector<Reading>& readings, const Submission& submission,
                       const CheckSettings& settings) {
  const Judging& judging = submission.problem->judging();
  const std::vector<std::string> samples = family_named(judging, sample_family).fixed();
  Candidate best;
  int best_score = -2;
  for (const Reading& reading : readings) {
    auto trials = std::make_unique<Trials>(
        build_program(reading, submission.name, *submission.toolchain, judging, settings), judging, settings);
    const int score = readings.size() == 1 ? 0 : score_on_samples(*trials, samples);
    if (score <= best_score) continue;
    best = {&reading, std::move(trials)};
    best_score = score;
    if (score == static_cast<int>(2 * samples.size())) break;
  }
  return best;
}

// `tokens` is null for a command.
Findings run_suite(Trials& trials, const Tokens* tokens, const CheckSettings& settings) {
  Findings findings{.as_function = trials.program().as_function};
  const std::vector<std::string> inputs = inputs_of(suite_of(trials.judging(), settings.seed));
  if (const Trial* first = trials.find(inputs, is_rejected, checking_label).found) {
    const auto [failure, is_minimal] = shrink(trials, *first);
    findings.verdict = failure->verdict;
    findings.failure = *failure;
    findings.is_minimal = is_minimal;
    if (failure->verdict != Verdict::output_limit) findings.messages = message_excerpt(failure->errors);
    if (tokens != nullptr) findings.diagnosis = hard_coded_file(*tokens, failure->errors, failure->read_input);
    if (!findings.diagnosis) {
      if (const Mistake* mistake = diagnose(trials, *failure, settings.seed)) {
        findings.diagnosis = Remark{mistake->name, mistake->advice};
      }
    }
  }
  findings.cases = trials.by_input().size();
  return findings;
}

void add_sanitizer_warnings(Findings& findings, const Reading& reading, const Submission& submission,
                            const CheckSettings& settings) {
  if (findings.verdict == Verdict::compile_error || findings.verdict == Verdict::time_limit) return;
  const Judging& judging = submission.problem->judging();
  Program program = build_program(reading, submission.name, *submission.toolchain, judging, settings, true);
  if (program.compile_errors) {
    throw Failure(Fault::environment, say("--sanitize: 새니타이저를 넣어 컴파일할 수 없습니다: {}",
                                          "--sanitize: the compiler cannot build with its sanitizers: {}",
                                          message_excerpt(*program.compile_errors)));
  }
  Trials trials(std::move(program), judging, settings);
  const std::vector<std::string> inputs =
      findings.failure ? std::vector{findings.failure->input} : inputs_of(suite_of(judging, settings.seed));
  for (Remark& warning : sanitizer_warnings(trials, inputs)) findings.warnings.push_back(std::move(warning));
}

Findings examine_file(const Submission& submission, const std::string& bytes, const CheckSettings& settings) {
  const Toolchain& toolchain = *submission.toolchain;
  const std::string_view function = submission.problem->judging().function;
  const std::vector<Reading> readings = readings_of(bytes, submission.name, toolchain, function);
  const auto [reading, trials] = best_reading(readings, submission, settings);
  const Program& program = trials->program();
  const Tokens tokens(reading->text, toolchain.syntax);

  Findings findings = program.compile_errors
                          ? Findings{.verdict = Verdict::compile_error,
                                     .messages = message_excerpt(in_users_terms(*program.compile_errors, program)),
                                     .diagnosis = pasted_character(tokens)}
                          : run_suite(*trials, &tokens, settings);
  findings.adapted = reading->changes;
  if (program.added_headers) {
    findings.adapted.push_back(
        {"includes", Text("빠진 표준 헤더를 넣었습니다", "added the standard headers that it lacks")});
  }
  if (findings.verdict != Verdict::accepted && !function.empty() && !reading->as_function && !mentions_input(tokens)) {
    findings.warnings.push_back(
        {"no_function",
         say("{} 함수를 찾지 못해서 입력을 읽는 프로그램으로 보고 실행했습니다.",
             "No function {} was found, so the file was taken for a program that reads the input.", function)});
  }
  if (settings.sanitize && !toolchain.sanitize.empty())
    add_sanitizer_warnings(findings, *reading, submission, settings);
  return findings;
}

}  // namespace

Findings examine(const Submission& submission, const CheckSettings& settings) {
  const std::string bytes = submission.command.empty() ? read_file(submission.name, longest_source) : "";
  const OrderlyInterrupts interrupts;
  if (submission.command.empty()) return examine_file(submission, bytes, settings);
  const Judging& judging = submission.problem->judging();
  Trials trials(command_program(submission.command, judging, settings), judging, settings);
  return run_suite(trials, nullptr, settings);
}

}  // namespace semo::app
