#include "cli/verb.hpp"

#include <algorithm>

#include "cli/problems/commands.hpp"
#include "core/text/words.hpp"

namespace semo::app {

const std::vector<const Option*>& common_options() {
  static const std::vector<const Option*> options{&option::json, &option::lang,  &option::threads, &option::max_memory,
                                                  &option::time, &option::force, &option::help,    &option::version};
  return options;
}

std::vector<const Option*> problem_options(const Verb& verb, const Problem& problem) {
  std::vector<const Option*> options;
  for (const ProblemOption& added : commands_of(problem).options) {
    if (is_among(verb.name, added.verbs)) options.push_back(added.option);
  }
  return options;
}

void add_new_options(std::vector<const Option*>& options, const std::vector<const Option*>& more) {
  for (const Option* option : more) {
    const auto same_name = [&](const Option* other) { return other->name == option->name; };
    if (std::none_of(options.begin(), options.end(), same_name)) options.push_back(option);
  }
}

std::vector<const Option*> options_of(const Verb& verb, const Problem* problem) {
  std::vector<const Option*> options = verb.options;
  for (const Problem& each : all_problems()) {
    if (problem == nullptr || problem == &each) add_new_options(options, problem_options(verb, each));
  }
  add_new_options(options, common_options());
  return options;
}

std::vector<std::string> problems_of(const Verb& verb) {
  std::vector<std::string> names;
  for (const Problem& problem : all_problems()) {
    if (verb.handles(problem)) names.emplace_back(problem.name);
  }
  return names;
}

std::vector<std::string> choices_of(const Option& option) {
  const bool literal =
      option.value.find('|') != std::string_view::npos &&
      std::none_of(option.value.begin(), option.value.end(), [](char c) { return c >= 'A' && c <= 'Z'; });
  return literal ? parts_of(option.value, '|') : std::vector<std::string>{};
}

}  // namespace semo::app
