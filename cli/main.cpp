// Sorts the arguments into plain data. Values stay strings: CLI11 would wrap -1, and read 010 as octal.

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/dispatch.hpp"
#include "core/text/unicode.hpp"
#include "platform/launcher.hpp"

namespace semo::app {
namespace {

std::string spellings_of(const Option& option) {
  std::string spellings = "--" + std::string(option.name);
  if (!option.alias.empty()) spellings.append(",--").append(option.alias);
  if (option.letter != '\0') spellings.append(",-").push_back(option.letter);
  return spellings;
}

// The verb's own come first, because --random takes a value after list and none after draw.
std::vector<const Option*> options_for(const std::vector<std::string>& words) {
  const std::vector<Verb>& verbs = all_verbs();
  std::vector<const Option*> options;
  for (auto word = words.begin(); word != words.end() && options.empty(); ++word) {
    const auto verb = std::find_if(verbs.begin(), verbs.end(), [&](const Verb& each) { return each.name == *word; });
    if (verb != verbs.end()) options = options_of(*verb, nullptr);
  }
  add_new_options(options, all_options());
  return options;
}

Arguments sort_arguments(std::vector<std::string> words) {
  Arguments arguments;
  if (const auto dashes = std::find(words.begin(), words.end(), "--"); dashes != words.end()) {
    arguments.trailing.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();  // Unlike a positional option, extras leave [1,1] as it is.
  parser.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  std::vector<std::pair<const Option*, const CLI::Option*>> known;
  // Telling CLI11 of an option takes time, and most commands have none.
  if (std::any_of(words.begin(), words.end(), [](const std::string& word) { return word.starts_with('-'); })) {
    for (const Option* each : options_for(words)) {
      known.emplace_back(
          each, each->value.empty() ? parser.add_flag(spellings_of(*each)) : parser.add_option(spellings_of(*each)));
    }
  }
  try {
    parser.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError&) {
    arguments.fault = say("{} 뒤에 값이 있어야 합니다", "{} needs a value", in_quotes(words.back()));
  }
  arguments.words = parser.remaining();
  for (const auto& [option, parsed] : known) {
    for (const std::string& value : parsed->results()) {
      if (option->value.empty() && value != "true") {
        arguments.fault = say("--{} 옵션에는 값을 붙이지 않습니다", "--{} takes no value", option->name);
      }
      arguments.options.push_back({std::string(option->name), option->value.empty() ? "" : value});
    }
  }
  return arguments;
}

}  // namespace
}  // namespace semo::app

// NOLINTNEXTLINE(bugprone-exception-escape): only a clash in our own table of options could throw.
int main(int count, char** values) {
  semo::app::become_launcher_if_asked(count, values);
  return static_cast<int>(
      semo::app::dispatch(semo::app::sort_arguments({values + std::min(count, 1), values + count})));
}
