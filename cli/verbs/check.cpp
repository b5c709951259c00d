#include <algorithm>
#include <cstdlib>

#include "cli/answers.hpp"
#include "cli/check/examine_here.hpp"
#include "cli/check/next_steps.hpp"
#include "cli/check/problem_finder.hpp"
#include "cli/check/submissions.hpp"
#include "cli/verb.hpp"
#include "core/check/cases/suite.hpp"
#include "core/check/reports/report.hpp"
#include "core/text/unicode.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace semo::app {
namespace {

constexpr Option time_limit_option{
    "time-limit", "SECONDS", {"테스트 하나의 CPU 시간 제한(초)", "the CPU time that one case may take"}};
constexpr Option memory_limit_option{
    "memory-limit", "SIZE", {"풀이의 메모리 제한. 예: 256M", "the memory that a solution may take, such as 256M"}};
constexpr Option sanitize_option{
    "sanitize",
    "",
    {"오버플로와 범위 밖 접근을 경고 (C, C++, Rust)", "warn of overflow and stray indices (C, C++, Rust)"}};
constexpr Option save_input_option{"output", "FILE", {"반례를 FILE에 저장", "save the failing input to FILE"}, 'o'};

std::optional<double> time_limit_of(const Request& request) {
  const std::optional<std::string> text = request.text(time_limit_option);
  if (!text) return std::nullopt;
  const std::string digits = text->substr(0, text->find_first_not_of("0123456789."));
  const std::string unit = text->substr(digits.size());
  char* end = nullptr;
  const double seconds = std::strtod(digits.c_str(), &end) / (unit == "ms" ? 1000 : 1);
  if (*end == '\0' && (unit.empty() || is_among(unit, "s ms")) && seconds >= 0.01 && seconds <= 3600) return seconds;
  throw Failure(Fault::bad_input, say("--time-limit의 값은 0.01 이상 3600 이하의 초여야 합니다. 받은 값: {}",
                                      "--time-limit takes seconds from 0.01 to 3600, not {}", in_quotes(*text)));
}

CheckSettings check_settings_of(const Request& request) {
  const std::optional<std::uint64_t> memory = request.size(memory_limit_option);
  if (memory && (*memory < 16 * mebibyte || *memory > mebibyte * mebibyte)) {
    throw Failure(Fault::bad_input, say("--memory-limit의 값은 16M 이상 1024G 이하여야 합니다. 받은 값: {}",
                                        "--memory-limit takes a size from 16M to 1024G, not {}",
                                        in_quotes(request.text(memory_limit_option).value_or(""))));
  }
  return {.seconds = time_limit_of(request),
          .memory = memory,
          .sanitize = request.has(sanitize_option),
          .seed = request.number(option::seed).value_or(usual_seed)};
}

ReportStyle report_style_of(const Request& request) { return {request.language, wants_colour(Stream::output)}; }

Exit exit_for(const Findings& findings) { return findings.verdict == Verdict::accepted ? Exit::done : Exit::rejected; }

Exit check_one(const Request& request, const Submission& submission, const CheckSettings& settings) {
  const std::optional<std::string> save_as = request.text(save_input_option);
  if (save_as && (is_same_file(*save_as, submission.name) || toolchain_for(*save_as) != nullptr)) {
    throw Failure(Fault::bad_input, say("{}: -o는 반례를 저장할 파일입니다. 소스 파일에는 덮어쓰지 않습니다",
                                        "{}: -o saves the failing input, and will not write over a source", *save_as));
  }
  if (save_as) require_writable(*save_as);
  const Findings findings = examine_here(submission, settings, workplace_of(request));
  if (request.has(option::json)) {
    print_json(findings_object(submission, findings));
  } else {
    print(findings_text(submission, findings, report_style_of(request)));
    if (findings.failure) print(next_steps(submission, *findings.failure, request.language, save_as));
  }
  if (save_as && findings.failure) write_file(*save_as, findings.failure->input);
  return exit_for(findings);
}

// One file that cannot be checked does not stop the others, but it decides the exit code.
Exit check_many(const Request& request, const std::vector<Submission>& submissions, const CheckSettings& settings) {
  if (request.has(save_input_option)) {
    throw Failure(Fault::bad_input, Text("-o는 파일 하나를 채점할 때만 쓸 수 있습니다. 여러 반례는 --json으로 받으세요",
                                         "-o goes with a single file; --json gives the inputs of several"));
  }
  const bool as_json = request.has(option::json);
  const VerdictTable table(submissions, report_style_of(request));
  if (!as_json) print(table.heading());
  Exit worst = Exit::done;
  std::size_t accepted = 0;
  for (const Submission& submission : submissions) {
    flush_output();
    std::optional<Findings> findings;
    try {
      findings = examine_here(submission, settings, workplace_of(request));
    } catch (const Failure& failure) {
      const bool names_it = failure.message().en.starts_with(submission.name);
      request.note(verbatim(names_it ? "" : submission.name + ": ") + failure.message());
      worst = std::max(worst, exit_for(failure.kind()));
    }
    if (!as_json) print(table.row(submission, findings ? &*findings : nullptr));
    if (!findings) continue;
    if (as_json) print_json(findings_object(submission, *findings));
    worst = std::max(worst, exit_for(*findings));
    if (findings->verdict == Verdict::accepted) ++accepted;
  }
  if (!as_json)
    print(say("\n{1}개 중 {0}개 통과\n", "\n{} of {} accepted\n", accepted, submissions.size()).in(request.language));
  return worst;
}

Exit run_check(const Request& request) {
  const CheckSettings settings = check_settings_of(request);
  const std::vector<Submission> submissions = submissions_of(request);
  const auto lacks_sanitizer = [](const Submission& submission) { return submission.toolchain->sanitize.empty(); };
  if (settings.sanitize && std::any_of(submissions.begin(), submissions.end(), lacks_sanitizer)) {
    request.note(
        Text("--sanitize는 C, C++, Rust 파일에만 적용됩니다", "--sanitize applies only to C, C++ and Rust files"));
  }
  const bool single = submissions.size() == 1 && (request.words.empty() || !is_folder(request.words.back()));
  return single ? check_one(request, submissions[0], settings) : check_many(request, submissions, settings);
}

}  // namespace

Verb check_verb() {
  return {.name = "check",
          .summary = {"풀이를 채점하고, 틀렸다면 작은 반례를 찾습니다",
                      "test a solution, and find a small input on which it fails"},
          .usage = {"PROBLEM FILE... [OPTIONS]", "FILE... [OPTIONS]", "--problem DIR FILE... [OPTIONS]",
                    "FILE... --against FILE --format FILE [OPTIONS]", "PROBLEM [OPTIONS] -- COMMAND..."},
          .examples = {"2602 Main.java", "boj/2602.py", "258705 class/ --sandbox", "3158 -- ruby a.rb"},
          .options = {&option::problem, &option::against, &option::input_format, &option::collection, &option::include,
                      &time_limit_option, &memory_limit_option, &option::sandbox, &sanitize_option, &option::seed,
                      &save_input_option},
          .handles = [](const Problem& problem) { return problem.judging != nullptr; },
          .run = run_check,
          .subject = Verb::Subject::optional_problem,
          .takes_command = true};
}

}  // namespace semo::app
