#include <algorithm>

#include "cli/dispatch.hpp"
#include "cli/help/reference/reference.hpp"
#include "cli/verb.hpp"

namespace semo::app {
namespace {

// Backslashes go outside the quotes too, because fish reads them inside.
std::string for_any_shell(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) {
    word += letter == '\'' || letter == '\\' ? std::string{'\'', '\\', letter, '\''} : std::string{letter};
  }
  return word + "'";
}

std::string offer(std::string_view word, const Text& meaning) {
  return formatted(" \\\n    {} {} {}", for_any_shell(word), for_any_shell(meaning.ko), for_any_shell(meaning.en));
}

std::vector<std::string> long_names_of(const Option& option) {
  std::vector<std::string> names{formatted("--{}", option.name)};
  if (!option.alias.empty()) names.push_back(formatted("--{}", option.alias));
  return names;
}

std::vector<std::string> all_names_of(const Option& option) {
  std::vector<std::string> names = long_names_of(option);
  if (option.letter != '\0') names.push_back({'-', option.letter});
  return names;
}

// As "VERB:OPTION", since an option may take a value after one verb and none after another.
std::string those_with_value(std::string_view verb, const std::vector<const Option*>& options) {
  std::string words;
  for (const Option* each : options) {
    if (each->value.empty()) continue;
    for (const std::string& name : all_names_of(*each)) words += formatted(" {}:{}", verb, name);
  }
  return words;
}

bool takes_files(const Verb& verb) {
  return std::any_of(verb.usage.begin(), verb.usage.end(),
                     [](std::string_view usage) { return usage.find("FILE...") != std::string_view::npos; });
}

class Rules {
 public:
  void add(const std::vector<std::string>& patterns, std::string_view action) {
    text_ += "  _semo_at";
    for (const std::string& pattern : patterns) text_.append(" ").append(for_any_shell(pattern));
    text_ += formatted(" && {}\n", action);
  }
  void words(const std::vector<std::string>& patterns, const std::string& offers) {
    if (!offers.empty()) add(patterns, "_semo_offer" + offers);
  }
  /// Each of `places` is a pattern of "VERB:SUBJECT".
  void options(const std::vector<std::string>& places, const std::vector<const Option*>& options) {
    std::string offers;
    for (const Option* each : options) {
      for (const std::string& name : long_names_of(*each)) offers += offer(name, each->help);
      values(wanting(places, all_names_of(*each)), *each);
    }
    words(wanting(places, {"option"}), offers);
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  static std::vector<std::string> wanting(const std::vector<std::string>& places,
                                          const std::vector<std::string>& wanted) {
    std::vector<std::string> patterns;
    for (const std::string& place : places) {
      for (const std::string& each : wanted) patterns.push_back(formatted("{}:{}", place, each));
    }
    return patterns;
  }
  void values(const std::vector<std::string>& patterns, const Option& option) {
    if (option.value.starts_with("FILE")) add(patterns, "_semo_offer_files");
    if (option.value == "DIR") add(patterns, "_semo_offer_folders");
    std::string offers;
    for (const std::string& choice : choices_of(option)) offers += offer(choice, {"", ""});
    words(patterns, offers);
  }

  std::string text_;
};

void add_verb(Rules& rules, const Verb& verb) {
  rules.options({formatted("{}:*", verb.name)}, verb.options);
  if (takes_files(verb)) rules.add({formatted("{}:*:word", verb.name)}, "_semo_offer_files");
  if (verb.takes_command) rules.add({formatted("{}:*:command", verb.name)}, "_semo_offer_command");
  if (verb.subject == Verb::Subject::none) return;
  std::string offers;
  for (const Problem& problem : all_problems()) {
    if (!verb.handles(problem)) continue;
    std::vector<std::string> places;
    for (const std::string_view name : {problem.name, problem.number}) {
      if (name.empty()) continue;
      offers += offer(name, problem.summary);
      places.push_back(formatted("{}:{}", verb.name, name));
    }
    rules.options(places, problem_options(verb, problem));
  }
  rules.words({formatted("{}::word", verb.name)}, offers);
}

void fill_in(std::string& script, std::string_view blank, const std::string& text) {
  script.replace(script.find(blank), blank.size(), text);  // Throws if the script lacks the blank.
}

}  // namespace

std::string completion_script(std::string script) {
  Rules rules;
  std::string verbs;
  std::string with_value = those_with_value("", all_options());
  for (const Verb& verb : all_verbs()) {
    verbs += offer(verb.name, verb.summary);
    add_verb(rules, verb);
    with_value += those_with_value(verb.name, options_of(verb, nullptr));
  }
  rules.words({"::word", "help::word"}, verbs);
  rules.options({"*:*"}, common_options());
  fill_in(script, "@OPTIONS_WITH_VALUE@", with_value);
  fill_in(script, "  @RULES@\n", rules.text());
  return script;
}

}  // namespace semo::app
