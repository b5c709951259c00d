#include "cli/check/submissions.hpp"

#include <algorithm>

#include "cli/check/class_files.hpp"
#include "cli/check/examine_here.hpp"
#include "cli/check/problem_finder.hpp"
#include "cli/suggested.hpp"
#include "core/check/hand_ins/solutions.hpp"
#include "core/problems/problem.hpp"
#include "core/text/nearest.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace semo::app {
namespace {

std::vector<std::string> judged_problems() {
  std::vector<std::string> names;
  for (const Problem& problem : all_problems()) {
    if (problem.judging != nullptr) names.emplace_back(problem.name);
  }
  return names;
}

void set_problem(Submission& submission, const FoundProblem& problem) {
  submission.problem = problem.name;
  submission.judging = problem.judging.get();
  submission.owner = problem.judging;
}

void add_row(Roster& roster, Row row, Wrapping wrapping = {}) {
  roster.rows.push_back(std::move(row));
  roster.wrappings.push_back(std::move(wrapping));
}

// A slip in the command stops it before any work.
void require_paths(const ProblemFinder& finder) {
  if (finder.words().empty()) {
    throw Failure(Fault::bad_input, Text("채점할 파일이나 폴더, 또는 '-- 실행할 명령'을 적으세요",
                                         "give a file or a folder to check, or -- and a command"));
  }
  const std::string& first = finder.words()[0];
  if (!finder.named() && !holds(first, ".") && !exists(first)) {
    throw Failure(Fault::bad_input, say("{}: 그런 문제나 파일이 없습니다{}", "there is no problem or file {}{}",
                                        in_quotes(first), suggestion(first, judged_problems())));
  }
  for (const std::string& path : finder.words()) {
    if (!exists(path)) open_file(path).reset();  // It words the failure.
  }
}

// As boj/1000.py has, in a learner's folder of many problems.
bool has_other_number(const HandIn& file) {
  const std::string_view path = std::string_view(file.name).substr(file.root_size);
  for (std::size_t start = 0; (start = path.find_first_of("0123456789", start)) != std::string_view::npos;) {
    const std::size_t end = std::min(path.find_first_not_of("0123456789", start), path.size());
    if (end - start >= 4 && end - start <= 6) return true;
    start = end;
  }
  return false;
}

// Returns whether the file's path left its problem unknown.
bool add_rows(Roster& roster, const HandIn& file, ProblemFinder& finder) {
  Row row{.submission = {file.name, "", nullptr, toolchain_called(extension_of(file.name))}, .left_out = file.left_out};
  bool is_unnumbered = false;
  try {
    const std::optional<FoundProblem> problem = file.left_out ? std::nullopt : finder.of_path(file.name);
    if (problem) {
      set_problem(row.submission, *problem);
      std::vector<Extract> extracts = solutions_in(file, problem->judging->function());
      for (Extract& extract : extracts) {
        if (extracts.size() > 1) row.submission.name = formatted("{}:{}", file.name, extract.line);
        row.submission.toolchain = extract.toolchain;
        row.submission.bytes = std::move(extract.code);
        add_row(roster, row, {std::move(extract.changes), file.archive});
      }
      return false;
    }
    if (!file.left_out) {
      if (file.fault) throw Failure(*file.fault);
      is_unnumbered = true;
      if (!has_other_number(file)) {
        throw Failure(Fault::bad_input, Text("경로에 문제 번호가 없습니다. 문제를 폴더나 파일 앞에 적으세요",
                                             "the path has no problem's number; name the problem before the files"));
      }
      row.left_out =
          Text("경로의 번호가 semo가 아는 문제가 아님", "the number in its path is no problem that semo has");
    }
  } catch (const Failure& failure) {
    row.fault = failure;
  }
  add_row(roster, std::move(row));
  return is_unnumbered;
}

Roster command_roster(const Request& request, const ProblemFinder& finder) {
  if (!finder.named() || !finder.words().empty()) {
    throw Failure(Fault::bad_input, say("명령을 채점하려면 -- 앞에 문제 이름만 적으세요: {}",
                                        "to check a command, put only the problem before it: {}",
                                        suggested(request, "check PROBLEM -- COMMAND...")));
  }
  std::vector<std::string> words(request.command.size());
  std::transform(request.command.begin(), request.command.end(), words.begin(), shell_word);
  Row row{.submission = {joined(words, " "), "", nullptr, &command_toolchain(), request.command}};
  set_problem(row.submission, *finder.named());
  return {{row}, {Wrapping()}, true};
}

// One file, or a zip file with one solution and its by-products, gets a whole report and not a table.
void narrow_to_single(Roster& roster, const std::string& path) {
  const auto counts = [](const Row& row) { return !row.left_out; };
  if (std::count_if(roster.rows.begin(), roster.rows.end(), counts) != 1) return;
  const auto found = std::find_if(roster.rows.begin(), roster.rows.end(), counts);
  if (is_folder(path) && found->submission.name != path) return;
  if (found->fault) throw Failure(found->fault->kind(), fault_with_name(*found));
  roster = {{*found}, {roster.wrappings[static_cast<std::size_t>(found - roster.rows.begin())]}, true};
}

}  // namespace

Roster roster_of(const Request& request) {
  ProblemFinder finder(request);
  finder.take_named();
  if (!request.command.empty()) return command_roster(request, finder);
  require_paths(finder);
  const std::vector<std::string>& paths = finder.words();
  Roster roster;
  bool has_unnumbered = false;
  for (const HandIn& file : hand_ins_at(paths, request.has(option::sandbox)))
    has_unnumbered |= add_rows(roster, file, finder);
  const auto has_problem = [](const Row& row) { return row.submission.judging != nullptr; };
  if (has_unnumbered && std::none_of(roster.rows.begin(), roster.rows.end(), has_problem))
    throw Failure(Fault::bad_input, finder.unnumbered(paths[0]));
  if (count_of(roster.rows, Standing::left_out) == roster.rows.size())
    throw Failure(Fault::bad_input, say("{}: 채점할 풀이가 없습니다", "{}: there is no solution to check", paths[0]));
  if (paths.size() == 1) narrow_to_single(roster, paths[0]);
  return roster;
}

}  // namespace semo::app
