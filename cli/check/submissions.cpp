#include "cli/check/submissions.hpp"

#include <algorithm>

#include "cli/check/problem_finder.hpp"
#include "core/problems/problem.hpp"
#include "core/text/failure.hpp"
#include "core/text/nearest.hpp"
#include "core/text/unicode.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace semo::app {
namespace {

std::vector<std::string> judged_problems(std::string_view Problem::*field) {
  std::vector<std::string> values;
  for (const Problem& problem : all_problems()) {
    if (problem.judging != nullptr) values.emplace_back(problem.*field);
  }
  return values;
}

Submission submission_for(std::string name, const FoundProblem& problem, const Toolchain& toolchain) {
  return {.name = std::move(name),
          .problem = problem.name,
          .judging = problem.judging.get(),
          .toolchain = &toolchain,
          .owner = problem.judging};
}

std::string known_extensions() {
  std::vector<std::string> extensions;
  for (const Toolchain& toolchain : all_toolchains()) extensions.push_back("." + parts_of(toolchain.extensions)[0]);
  return joined(extensions, " ");
}

void add_file(const Request& /*request*/, ProblemFinder& finder, const std::string& path,
              std::vector<Submission>& submissions) {
  const bool may_be_problem = !finder.named() && path == finder.words()[0] && !holds(path, ".");
  if (may_be_problem && !exists(path)) {
    throw Failure(Fault::bad_input, say("{}: 그런 문제나 파일이 없습니다{}", "there is no problem or file {}{}",
                                        in_quotes(path), suggestion(path, judged_problems(&Problem::name))));
  }
  if (!exists(path) || is_file(path)) open_file(path).reset();  // It words the failure.
  const Toolchain* toolchain = toolchain_for(path);
  if (toolchain == nullptr) {
    throw Failure(
        Fault::bad_input,
        say("{}: 확장자로 언어를 알 수 없습니다(아는 확장자: {}). 다른 언어는 '-- 실행할 명령'으로 채점하세요",
            "{}: the extension is none of {}; for another language, write -- and the command that runs it", path,
            known_extensions()));
  }
  const std::optional<FoundProblem> found = finder.of_path(path);
  if (!found) throw Failure(Fault::bad_input, finder.unnumbered(path));
  submissions.push_back(submission_for(path, *found, *toolchain));
}

void add_folder(const Request& request, ProblemFinder& finder, const std::string& folder,
                std::vector<Submission>& submissions) {
  const auto unwanted = [](std::string_view name) {
    return name.starts_with('.') || is_among(name, "node_modules __pycache__ __MACOSX");
  };
  std::size_t sources = 0;
  std::size_t skipped = 0;
  std::vector<Message> questions;
  for (const std::string& path : files_below(folder, unwanted)) {
    const Toolchain* toolchain = toolchain_for(path);
    if (toolchain == nullptr) continue;
    ++sources;
    try {
      const std::optional<FoundProblem> found = finder.of_path(path);
      if (found) submissions.push_back(submission_for(path, *found, *toolchain));
      if (!found) ++skipped;
    } catch (const Failure& failure) {
      questions.push_back(failure.message());
    }
  }
  if (sources == 0) {
    throw Failure(Fault::bad_input, say("{}: 폴더에 소스 파일({})이 없습니다", "{}: the folder has no source file ({})",
                                        folder, known_extensions()));
  }
  if (skipped == sources) throw Failure(Fault::bad_input, finder.unnumbered(folder));
  if (skipped + questions.size() == sources) throw Failure(Fault::bad_input, questions.front());
  for (const Message& question : questions) request.note(Text("건너뜁니다: ", "skipping ") + question);
  if (skipped > 0) {
    request.note(say("{}: 경로에 문제 번호가 없는 파일 {}개는 건너뜁니다",
                     "{}: skipping the files whose paths have no problem's number ({} of them)", folder, skipped));
  }
}

Submission command_submission(const Request& request, const ProblemFinder& finder) {
  if (!finder.named() || !finder.words().empty()) {
    throw Failure(Fault::bad_input,
                  Text("명령을 채점하려면 -- 앞에 문제 이름만 적으세요: semo check PROBLEM -- COMMAND...",
                       "to check a command, put only the problem before it: semo check PROBLEM -- "
                       "COMMAND..."));
  }
  std::vector<std::string> words(request.command.size());
  std::transform(request.command.begin(), request.command.end(), words.begin(), shell_word);
  Submission submission = submission_for(joined(words, " "), *finder.named(), command_toolchain());
  submission.command = request.command;
  return submission;
}

}  // namespace

std::vector<Submission> submissions_of(const Request& request) {
  ProblemFinder finder(request);
  finder.take_named();
  if (!request.command.empty()) return {command_submission(request, finder)};
  if (finder.words().empty()) {
    throw Failure(Fault::bad_input, Text("채점할 파일이나 폴더, 또는 '-- 실행할 명령'을 적으세요",
                                         "give a file or a folder to check, or -- and a command"));
  }
  std::vector<Submission> submissions;
  for (const std::string& path : finder.words())
    (is_folder(path) ? add_folder : add_file)(request, finder, path, submissions);
  return submissions;
}

}  // namespace semo::app
