#include "core/check/packs/pack.hpp"

#include "core/check/cases/suite.hpp"
#include "core/check/languages/toolchains.hpp"
#include "core/text/failure.hpp"
#include "embedded/core/check/packs/any_order.py.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace semo::app {
namespace {

struct CasePlaces {
  std::string_view samples;  // Both begin a case's path.
  std::string_view others;
  std::string_view answer_extension;
};

// Both formats run cases in the order of their names, so the cheapest come first.
std::vector<PackFile> case_files(const Judging& judging, std::uint64_t seed, const CasePlaces& places) {
  std::vector<PackFile> files;
  const auto add = [&](const std::string& name, const std::string& input) {
    files.push_back({name + ".in", input});
    files.push_back({name + std::string(places.answer_extension), judging.answer(input) + "\n"});
  };
  int number = 0;
  for (const std::string& input : family_named(judging, sample_family).fixed()) {
    add(formatted("{}{}", places.samples, ++number), input);
  }
  number = 0;
  for (const auto& [family, input] : suite_of(judging, seed)) {
    if (family != sample_family) add(formatted("{}{:03}-{}", places.others, ++number, family), input);
  }
  return files;
}

bool is_there_already(const std::string& path, std::string_view bytes) {
  return is_file(path) && open_file(path)->size() == bytes.size() && read_file(path, bytes.size()) == bytes;
}

}  // namespace

std::vector<PackFile> oj_pack(const Judging& judging, std::uint64_t seed) {
  std::vector<PackFile> files = case_files(judging, seed, {"test/sample-", "test/secret-", ".out"});
  if (judging.lines_in_any_order) files.push_back({"judge.py", std::string(embedded::core_check_packs_any_order_py)});
  return files;
}

std::vector<PackFile> icpc_pack(const Judging& judging, std::uint64_t seed) {
  std::vector<PackFile> files = case_files(judging, seed, {"data/sample/", "data/secret/", ".ans"});
  const Package& package = judging.package;
  files.push_back(
      {"problem.yaml", formatted("name: {}\nlimits:\n  memory: {}\nvalidation: {}\n", package.title.en,
                                 judging.memory / mebibyte, judging.lines_in_any_order ? "custom" : "default")});
  for (const Language language : {Language::english, Language::korean}) {
    files.push_back(
        {formatted("problem_statement/problem.{}.tex", Text("ko", "en").in(language)),
         formatted("\\problemname{{{}}}\n\n{}", package.title.in(language), package.statement.in(language))});
  }
  files.push_back({"submissions/accepted/solution.py", std::string(package.solution)});
  files.push_back({"input_validators/validate.py", std::string(package.validator)});
  if (judging.lines_in_any_order) {
    files.push_back({"output_validators/any_order.py", std::string(embedded::core_check_packs_any_order_py)});
  }
  return files;
}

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

}  // namespace semo::app
