#include "core/check/packs/pack.hpp"

#include <array>
#include <random>

#include "core/check/cases/suite.hpp"
#include "core/check/languages/toolchains.hpp"
#include "embedded/core/check/packs/any_order.py.hpp"
#include "embedded/core/check/packs/hangul.tex.hpp"

namespace semo::app {
namespace {

struct CasePlaces {
  std::string_view samples;  // Both begin a case's path.
  std::string_view others;
  std::string_view answer_extension;
};

// Both formats run cases in the order of their names, so the cheapest come first.
std::vector<PackFile> case_files(const std::vector<SolvedCase>& cases, const CasePlaces& places) {
  std::vector<PackFile> files;
  int samples = 0;
  int others = 0;
  for (const auto& [source, input, answer] : cases) {
    const std::string name = source == sample_family ? formatted("{}{}", places.samples, ++samples)
                                                     : formatted("{}{:03}-{}", places.others, ++others, source);
    files.push_back({name + ".in", input});
    if (answer) files.push_back({name + std::string(places.answer_extension), *answer + "\n"});
  }
  return files;
}

std::vector<SolvedCase> solved_families(const Judging& judging, std::uint64_t seed) {
  std::vector<SolvedCase> cases;
  for (const std::string& input : family_named(judging, sample_family).fixed()) {
    cases.push_back({std::string(sample_family), input, judging.answer(input)});
  }
  for (const auto& [family, input] : suite_of(judging, seed)) {
    if (family != sample_family) cases.push_back({std::string(family), input, judging.answer(input)});
  }
  return cases;
}

// A judge knows a problem by its UUID, so it depends on the title alone. It has RFC 9562's version 8, for own schemes.
std::string uuid_of(std::string_view title) {
  std::array<std::uint32_t, 4> bits{};
  std::seed_seq(title.begin(), title.end()).generate(bits.begin(), bits.end());
  return formatted("{:08x}-{:04x}-8{:03x}-8{:03x}-{:04x}{:08x}", bits[0], bits[1] >> 16, bits[1] & 0xfff, bits[2] >> 20,
                   bits[2] & 0xffff, bits[3]);
}

std::string problem_yaml(const Judging& judging, IcpcVersion version) {
  const Text& title = judging.package.title;
  const std::string limits = formatted("limits:\n  memory: {}\n", judging.memory / mebibyte);
  if (version == IcpcVersion::legacy) {
    return formatted("name: {}\n{}validation: {}\n", title.en, limits,
                     judging.lines_in_any_order ? "custom" : "default");
  }
  return formatted("problem_format_version: 2025-09\nname:\n  en: {}\n  ko: {}\nuuid: {}\n{}", title.en, title.ko,
                   uuid_of(title.en), limits);
}

std::string statement_tex(const Package& package, Language language) {
  std::string text = formatted("\\problemname{{{}}}\n\n{}", package.title.in(language), package.statement.in(language));
  if (language != Language::korean) return text;
  // The group keeps the font from the other problems of a contest's booklet.
  return formatted("\\begingroup\n{}{}\\par\\endgroup\n", embedded::core_check_packs_hangul_tex, text);
}

}  // namespace

std::vector<PackFile> oj_pack(const std::vector<SolvedCase>& cases) {
  return case_files(cases, {"test/sample-", "test/secret-", ".out"});
}

std::vector<PackFile> oj_pack(const Judging& judging, std::uint64_t seed) {
  std::vector<PackFile> files = oj_pack(solved_families(judging, seed));
  if (judging.lines_in_any_order) files.push_back({"judge.py", std::string(embedded::core_check_packs_any_order_py)});
  return files;
}

std::vector<PackFile> icpc_pack(const Judging& judging, std::uint64_t seed, IcpcVersion version) {
  std::vector<PackFile> files = case_files(solved_families(judging, seed), {"data/sample/", "data/secret/", ".ans"});
  const Package& package = judging.package;
  const bool is_legacy = version == IcpcVersion::legacy;
  files.push_back({"problem.yaml", problem_yaml(judging, version)});
  const std::string statements = is_legacy ? "problem_statement" : "statement";
  files.push_back({statements + "/problem.en.tex", statement_tex(package, Language::english)});
  files.push_back({statements + "/problem.ko.tex", statement_tex(package, Language::korean)});
  files.push_back({"submissions/accepted/solution.py", std::string(package.solution)});
  files.push_back({"input_validators/validate.py", std::string(package.validator)});
  if (judging.lines_in_any_order) {
    files.push_back({is_legacy ? "output_validators/any_order.py" : "output_validator/any_order.py",
                     std::string(embedded::core_check_packs_any_order_py)});
  }
  if (judging.lines_in_any_order && !is_legacy) {
    // Without this, BAPCtools expects the validator to accept an answer in lower case, or indented.
    files.push_back(
        {"data/valid_output/test_group.yaml", "output_validator_args: [case_sensitive, space_change_sensitive]\n"});
  }
  return files;
}

}  // namespace semo::app
