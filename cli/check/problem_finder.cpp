#include "cli/check/problem_finder.hpp"

#include "cli/check/problem_files.hpp"
#include "cli/check/problem_in_path.hpp"
#include "cli/suggested.hpp"
#include "core/text/failure.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/folders.hpp"

namespace semo::app {
namespace {

Message ways_to_name_a_problem(const Request& request) {
  return say(
      "다른 문제는 이렇게 채점합니다:\n"
      "  백준 문제: git clone --depth 1 https://github.com/testcase-ac/testcase-ac 로 문제 모음을 받은 뒤\n"
      "             --collection testcase-ac 를 붙이거나, 환경 변수 SEMO_COLLECTION에 그 폴더를 넣어 둡니다\n"
      "  문제 폴더: --problem DIR ('{}' 명령으로 만들 수 있습니다)\n"
      "  맞는 풀이와 비교: --against FILE --format format.txt",
      "Any other is checked in one of these ways:\n"
      "  Baekjoon's:   git clone --depth 1 https://github.com/testcase-ac/testcase-ac\n"
      "                and add --collection testcase-ac, or set SEMO_COLLECTION to that folder\n"
      "  a folder:     --problem DIR ('{}' makes one)\n"
      "  a reference:  --against FILE --format format.txt",
      suggested(request, "init DIR"));
}

std::string built_in_problems() {
  std::vector<std::string> names;
  for (const Problem& problem : all_problems()) {
    if (problem.judging != nullptr) names.push_back(formatted("{} {}", problem.number, problem.name));
  }
  return joined(names);
}

bool is_number(const std::string& word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string::npos;
}

FoundProblem built_in(const Problem& problem) {
  return {std::string(problem.name), std::shared_ptr<const Judging>(std::shared_ptr<void>(), &problem.judging())};
}

}  // namespace

ProblemFinder::ProblemFinder(const Request& request)
    : request_(request),
      collection_(request.text(option::collection).value_or(variable("SEMO_COLLECTION"))),
      words_(request.words) {
  for (const Option* each : {&option::collection, &option::include}) {
    if (const std::optional<std::string> folder = request.text(*each); folder && !is_folder(*folder)) {
      throw Failure(Fault::bad_input,
                    say("--{} {}: 그런 폴더가 없습니다", "--{} {}: there is no such folder", each->name, *folder));
    }
  }
}

void ProblemFinder::take_named() {
  const bool has_own_parts = request_.has(option::against) || request_.has(option::input_format);
  std::optional<std::string> number;
  if (request_.problem == nullptr && !words_.empty() && is_number(words_[0])) {
    // A folder of solutions may be named by a number too.
    const bool stands_alone = words_.size() == 1 && request_.command.empty();
    if (!exists(words_[0]) || (!stands_alone && folder_of(words_[0]))) number = words_[0];
  }
  if (number) words_.erase(words_.begin());
  if (const std::optional<std::string> folder = request_.text(option::problem)) {
    named_ = of_word(*folder);
  } else if (number && (!has_own_parts || folder_of(*number))) {
    named_ = of_number(*number);
  } else if (has_own_parts) {
    named_ = load("", "");
  } else if (request_.problem != nullptr) {
    named_ = built_in(*request_.problem);
  }
}

std::optional<std::string> ProblemFinder::folder_of(const std::string& number) const {
  if (collection_.empty()) return std::nullopt;
  for (const char* between : {"testcase/boj/", "boj/", ""}) {
    std::string folder = collection_ + (collection_.ends_with('/') ? "" : "/") + between + number;
    if (is_folder(folder)) return folder;
  }
  return std::nullopt;
}

FoundProblem ProblemFinder::load(const std::string& name, const std::string& folder) {
  if (const auto known = loaded_.find(folder); known != loaded_.end()) return known->second;
  auto judging = std::make_shared<const Judging>(read_problem(problem_files(folder, request_)));
  return loaded_[folder] = {name.empty() ? judging->name : name, judging};
}

FoundProblem ProblemFinder::of_number(const std::string& number) {
  if (const std::optional<std::string> folder = folder_of(number)) return load(number, *folder);
  if (collection_.empty()) {
    throw Failure(Fault::bad_input, say("{}번은 semo에 들어 있는 문제({})가 아닙니다. {}",
                                        "{} is not a problem that is built in ({}). {}", number, built_in_problems(),
                                        ways_to_name_a_problem(request_)));
  }
  if (!is_folder(collection_)) {
    throw Failure(Fault::bad_input, say("SEMO_COLLECTION={}: 그런 폴더가 없습니다",
                                        "SEMO_COLLECTION={}: there is no such folder", collection_));
  }
  throw Failure(Fault::bad_input,
                say("{0}: 이 문제 모음에는 {1}번 문제가 없습니다. '{2}' 명령으로 문제 폴더를 직접 만들 수 있습니다",
                    "{0}: the collection has no problem {1}; '{2}' starts a folder of your own", collection_, number,
                    suggested(request_, "init " + number)));
}

FoundProblem ProblemFinder::of_word(const std::string& word) {
  if (is_folder(word)) return load(word, word);
  if (is_number(word) && !collection_.empty()) return of_number(word);
  throw Failure(Fault::bad_input,
                exists(word) ? say("{}: 문제 폴더가 아니라 파일입니다", "{}: a file, not a problem folder", word)
                             : say("{}: 그런 문제 폴더가 없습니다", "{}: there is no such problem folder", word));
}

std::optional<FoundProblem> ProblemFinder::of_path(const std::string& path) {
  if (named_) return named_;
  const ProblemInPath found =
      problem_in_path(absolute_path(path), [&](const std::string& number) { return folder_of(number).has_value(); });
  if (found.number.empty()) return std::nullopt;
  if (!found.rival.empty()) {
    throw Failure(
        Fault::bad_input,
        say("{0}: 경로에 문제 번호가 둘({1}, {2}) 있습니다. 어느 문제인가요? 파일 앞에 적으세요: {3}",
            "{0}: the path has both {1} and {2}; which problem is it? Name it before the file: {3}", path, found.number,
            found.rival, suggested(request_, formatted("check {} {}", found.number, shell_word(path)))));
  }
  return found.problem != nullptr ? built_in(*found.problem) : of_number(found.number);
}

Message ProblemFinder::unnumbered(const std::string& path) const {
  if (!collection_.empty()) {
    return say("{}: 경로에 문제 모음({})에 있는 문제 번호가 없습니다. 번호를 파일 앞에 적거나 --problem DIR을 쓰세요",
               "{}: the path has no problem's number that the collection ({}) has; put the number before the file, or "
               "give --problem DIR",
               path, collection_);
  }
  return say("{}: 경로에 문제 번호가 없습니다. semo에 들어 있는 문제({})라면 파일 앞에 적으세요. {}",
             "{}: the path has no problem's number; name a built-in problem ({}) before the file. {}", path,
             built_in_problems(), ways_to_name_a_problem(request_));
}

}  // namespace semo::app
