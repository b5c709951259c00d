#include <random>

#include "cli/answers.hpp"
#include "cli/check/examine_here.hpp"
#include "cli/check/problem_finder.hpp"
#include "cli/verb.hpp"
#include "core/check/cases/suite.hpp"
#include "core/check/packs/pack.hpp"
#include "core/text/nearest.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace semo::app {

Verb gen_verb();

namespace {

constexpr Option family_option{
    "family", "NAME", {"입력 묶음 (기본값: random)", "the family of inputs (default: random)"}};
constexpr Option size_option{"size", "N", {"입력의 크기", "the size of the input"}};
constexpr Option pack_option{
    "output", "DIR", {"모든 테스트를 정답과 함께 DIR에 씀", "write every case, with its answer, to DIR"}, 'o'};
constexpr Option layout_option{"layout",
                               "oj|icpc|icpc-2025-09",
                               {"online-judge-tools용(기본값), 또는 legacy나 2025-09 버전의 ICPC 패키지",
                                "online-judge-tools (the default), or an ICPC package: legacy or 2025-09"}};

bool is_there_already(const std::string& path, std::string_view bytes) {
  return is_file(path) && open_file(path)->size() == bytes.size() && read_file(path, bytes.size()) == bytes;
}

// If a file is there already with other contents, nothing is written.
void write_pack(const std::string& folder, const std::vector<PackFile>& files) {
  std::vector<const PackFile*> missing;
  for (const PackFile& file : files) {
    const std::string path = folder + "/" + file.path;
    if (!exists(path)) {
      missing.push_back(&file);
    } else if (!is_there_already(path, file.bytes)) {
      throw Failure(
          Fault::bad_input,
          say("{}: 내용이 다른 파일이 이미 있어서 아무것도 쓰지 않았습니다. 다른 폴더를 고르세요",
              "{} is there already with other contents, so nothing was written; choose another folder", path));
    }
  }
  for (const PackFile* file : missing) {
    const std::string path = folder + "/" + file->path;
    make_folders(path.substr(0, path.rfind('/')));
    write_file(path, file->bytes);
  }
}

// `count` random cases or, if it is 0, all.
std::vector<SolvedCase> solved_here(const Request& request, const Judging& judging, std::uint64_t seed,
                                    std::size_t count) {
  std::optional<std::int64_t> size;
  if (const auto given = request.number(size_option, 0, INT64_MAX)) size = static_cast<std::int64_t>(*given);
  const Workplace workplace = workplace_of(request);
  Machine machine(workplace.threads);
  const Task<std::vector<SolvedCase>> cases =
      count == 0 ? all_solved_cases(machine, judging, seed) : random_solved_cases(machine, judging, seed, size, count);
  drive_here(machine, workplace);
  return cases.result();
}

std::vector<PackFile> pack_files(const Request& request, const Judging& judging, const std::string& layout) {
  constexpr std::size_t cases_of_one_size = 10;
  const std::uint64_t seed = request.number(option::seed).value_or(usual_seed);
  if (judging.families.empty()) {
    if (layout == "oj")
      return oj_pack(solved_here(request, judging, seed, request.has(size_option) ? cases_of_one_size : 0));
    throw Failure(Fault::bad_input, Text("문제 폴더의 테스트는 --layout oj로만 쓸 수 있습니다",
                                         "a problem folder's cases are written only with --layout oj"));
  }
  request.forbid_together(pack_option, size_option);
  if (layout == "oj") return oj_pack(judging, seed);
  return icpc_pack(judging, seed, layout == "icpc" ? IcpcVersion::legacy : IcpcVersion::v2025_09);
}

void generate_pack(const Request& request, const FoundProblem& problem, const std::string& folder) {
  request.forbid_together(pack_option, family_option);
  if (folder.empty())
    throw Failure(Fault::bad_input, Text("-o 뒤에 폴더 이름을 적으세요", "-o needs the name of a folder"));
  const Judging& judging = *problem.judging;
  const std::string layout = request.text(layout_option).value_or("oj");
  const bool is_icpc = layout != "oj";
  const std::vector<PackFile> files = pack_files(request, judging, layout);
  write_pack(folder, files);
  if (request.has(option::json)) {
    print_json(Json::object()
                   .set("problem", problem.name)
                   .set("folder", folder)
                   .set("files", Json::integer(std::ssize(files))));
  }
  request.note(say("{}: 파일 {}개를 썼습니다", "{}: wrote {} files", folder, files.size()));
  if (!is_icpc && judging.lines_in_any_order) {
    request.note(Text("줄 순서는 상관없으므로 oj test에 --judge-command 'python3 judge.py'를 붙이세요",
                      "lines may come in any order, so give oj test --judge-command 'python3 judge.py'"));
  }
  std::string name = absolute_path(folder + "/");
  name.pop_back();
  if (is_icpc && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789", name.rfind('/') + 1) < name.size()) {
    request.note(Text("ICPC 패키지의 폴더 이름에는 영어 소문자와 숫자만 쓸 수 있으니 올리기 전에 바꾸세요",
                      "the folder of an ICPC package may have only a-z and 0-9 in its name; rename it before use"));
  }
}

SolvedCase one_case(const Request& request, const Judging& judging, std::uint64_t seed) {
  if (judging.families.empty()) return solved_here(request, judging, seed, 1).front();
  const Family& family = family_named(judging, request.text(family_option).value_or("random"));
  const std::string input = generate(judging, family, seed, request.number(size_option));
  return {std::string(family.name), input, request.has(option::json) ? judging.answer(input) : ""};
}

void generate_one(const Request& request, const FoundProblem& problem) {
  if (request.has(layout_option)) {
    throw Failure(Fault::bad_input, Text("--layout은 -o DIR과 함께 써야 합니다", "--layout goes with -o DIR"));
  }
  const std::optional<std::uint64_t> chosen = request.number(option::seed);
  const std::uint64_t seed = chosen ? *chosen : std::random_device()();
  const SolvedCase one = one_case(request, *problem.judging, seed);
  if (request.has(option::json)) {
    return print_json(Json::object()
                          .set("problem", problem.name)
                          .set("family", one.source)
                          .set("seed", std::to_string(seed))
                          .set("input", one.input)
                          .set("expected", one.answer));
  }
  if (!chosen && is_terminal(Stream::output)) request.note(say("--seed {}", "--seed {}", seed));
  print(one.input);
}

FoundProblem problem_to_generate(const Request& request) {
  ProblemFinder finder(request);
  finder.take_named();
  const std::vector<std::string>& words = finder.words();
  if (!finder.named()) {
    const std::vector<std::string> known = problems_of(gen_verb());
    throw Failure(Fault::bad_input,
                  words.empty() ? say("gen 뒤에 문제 이름({})이나 --problem DIR을 쓰세요",
                                      "name a problem after gen: {}; or give --problem DIR", joined(known))
                                : say("{}: 그런 문제는 없습니다", "there is no problem {}", in_quotes(words[0])) +
                                      suggestion(words[0], known));
  }
  if (!words.empty()) {
    throw Failure(Fault::bad_input,
                  say("gen은 입력을 받지 않습니다: {}. 크기는 --size N으로 정하세요",
                      "gen takes no instance, but was given {}; for a size, write --size N", in_quotes(words[0])));
  }
  if (request.has(family_option) && finder.named()->judging->families.empty()) {
    throw Failure(Fault::bad_input, Text("--family는 semo에 들어 있는 문제에만 쓸 수 있습니다",
                                         "--family goes only with a built-in problem"));
  }
  return *finder.named();
}

Exit run_gen(const Request& request) {
  const FoundProblem problem = problem_to_generate(request);
  if (const std::optional<std::string> folder = request.text(pack_option)) {
    generate_pack(request, problem, *folder);
  } else {
    generate_one(request, problem);
  }
  return Exit::done;
}

}  // namespace

Verb gen_verb() {
  return {.name = "gen",
          .summary = {"문제의 제한에 맞는 테스트 입력을 만듭니다", "write test inputs within the judge's limits"},
          .doing = {"입력을 만드는 중", "generating"},
          .usage = {"PROBLEM [--seed S] [--family NAME] [--size N]", "PROBLEM -o DIR [--layout LAYOUT] [--seed S]",
                    "--problem DIR [--seed S] [--size N] [-o DIR]"},
          .examples = {"258705 --seed 1 --size 20", "2602 --family overflow", "3158 -o pack --layout icpc"},
          .options = {&option::seed, &family_option, &size_option, &pack_option, &layout_option, &option::problem,
                      &option::against, &option::input_format, &option::collection, &option::include, &option::sandbox},
          .handles = [](const Problem& problem) { return problem.judging != nullptr; },
          .run = run_gen,
          .subject = Verb::Subject::optional_problem};
}

}  // namespace semo::app
