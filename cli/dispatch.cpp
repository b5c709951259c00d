#include "cli/dispatch.hpp"

#include <algorithm>

#include "cli/help/help.hpp"
#include "cli/suggested.hpp"
#include "core/problems/caught.hpp"
#include "core/text/nearest.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/console.hpp"
#include "platform/folders.hpp"
#include "platform/journal_files.hpp"
#include "platform/progress.hpp"
#include "platform/resources.hpp"
#include "platform/status_line.hpp"

namespace semo::app {
namespace {

[[noreturn]] void refuse_usage(const Message& message) { throw Failure(Fault::bad_input, message); }

Language language_of(const Arguments& arguments) {
  for (const Arguments::Given& given : arguments.options) {
    if (given.name == option::lang.name && given.value == "ko") return Language::korean;
    if (given.name == option::lang.name && given.value == "en") return Language::english;
  }
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string locale = variable(name);
    if (locale.empty()) continue;
    return locale.substr(0, locale.find_first_of("_.@-")) == "ko" ? Language::korean : Language::english;
  }
  return Language::english;
}

const Verb& verb_named(const Request& request, const std::string& word) {
  std::vector<std::string> names;
  for (const Verb& verb : all_verbs()) {
    if (verb.name == word) return verb;
    names.emplace_back(verb.name);
  }
  if (find_problem(word) != nullptr) {
    refuse_usage(say("문제 이름 앞에 명령을 쓰세요. 예: {}", "a verb comes first, as in: {}",
                     suggested(request, "solve " + word)));
  }
  refuse_usage(say("{}: 그런 명령은 없습니다", "there is no verb {}", in_quotes(word)) + suggestion(word, names));
}

// Takes the problem off the front of the words.
const Problem* take_problem(const Verb& verb, std::vector<std::string>& words, bool required) {
  if (verb.subject == Verb::Subject::none) return nullptr;
  const Problem* problem = words.empty() ? nullptr : find_problem(words[0]);
  if (problem != nullptr && verb.handles(*problem)) {
    words.erase(words.begin());
    return problem;
  }
  if (problem != nullptr) {
    refuse_usage(say("{0} 문제에는 {1} 명령을 쓸 수 없습니다. 쓸 수 있는 문제: {2}",
                     "{1} does not take {0}; it takes {2}", problem->name, verb.name, joined(problems_of(verb))));
  }
  if (!required || verb.subject == Verb::Subject::optional_problem) return nullptr;
  if (words.empty()) {
    refuse_usage(
        say("{} 뒤에 문제 이름을 쓰세요: {}", "name a problem after {}: {}", verb.name, joined(problems_of(verb))));
  }
  refuse_usage(say("{}: 그런 문제는 없습니다", "there is no problem {}", in_quotes(words[0])) +
               suggestion(words[0], problems_of(verb)));
}

void refuse_unknown_options(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (word.size() < 2 || word[0] != '-' || (word[1] >= '0' && word[1] <= '9')) continue;
    std::vector<std::string> names;
    for (const Option* known : all_options()) {
      names.emplace_back(known->name);
      if (!known->alias.empty()) names.emplace_back(known->alias);
    }
    const std::string typed = word.substr(0, word.find('='));
    const std::optional<std::string> meant =
        nearest(typed.substr(std::min(typed.find_first_not_of('-'), typed.size())), names);
    refuse_usage(say("{}: 그런 옵션은 없습니다", "there is no option {}", in_quotes(typed)) +
                 (meant ? did_you_mean("--" + *meant) : Text(". --help를 보세요", "; see --help")));
  }
}

void check_options(const Verb& verb, const Request& request) {
  const std::vector<const Option*> allowed = options_of(verb, request.problem);
  for (const auto& given : request.values) {
    const auto found =
        std::find_if(allowed.begin(), allowed.end(), [&](const Option* each) { return each->name == given.first; });
    if (found == allowed.end()) {
      const std::string command = formatted("{}{}{}", verb.name, request.problem != nullptr ? " " : "",
                                            request.problem != nullptr ? request.problem->name : "");
      refuse_usage(say("'semo {1}'에는 --{0} 옵션이 없습니다. '{2}'를 보세요",
                       "--{0} does not go with 'semo {1}'; see '{2}'", given.first, command,
                       suggested(request, command + " --help")));
    }
    const std::vector<std::string> choices = choices_of(**found);
    if (!choices.empty() && std::find(choices.begin(), choices.end(), given.second) == choices.end()) {
      refuse_usage(say("--{}에 쓸 수 없는 값입니다: {}", "--{} cannot be {}", given.first, in_quotes(given.second)) +
                   suggestion(given.second, choices));
    }
  }
  static_cast<void>(request.host());  // A bad --threads or --max-memory is refused before any input is read.
}

Exit run(const Arguments& arguments, Request& request) {
  if (arguments.fault) refuse_usage(*arguments.fault);
  for (const Arguments::Given& given : arguments.options) {
    if (request.values.try_emplace(given.name, given.value).first->second != given.value) {
      refuse_usage(say("--{} 옵션이 서로 다른 값으로 두 번 주어졌습니다", "--{} is given twice, with different values",
                       given.name));
    }
  }
  if (request.has(option::version)) {
    print("semo " SEMO_VERSION "\n");
    return Exit::done;
  }
  std::vector<std::string>& words = request.words = arguments.words;
  refuse_unknown_options(words);
  const bool help_verb = !words.empty() && words[0] == "help";
  if (help_verb) words.erase(words.begin());
  const bool wants_help = help_verb || request.has(option::help);
  if (words.empty()) {
    (wants_help ? print : print_error)(general_help(request));
    return wants_help ? Exit::done : Exit::bad_input;
  }
  const Verb& verb = verb_named(request, words[0]);
  words.erase(words.begin());
  request.problem = take_problem(verb, words, !wants_help);
  if (wants_help) {
    print(verb_help(verb, request));
    return Exit::done;
  }
  check_options(verb, request);
  std::vector<std::string>& rest = verb.takes_command ? request.command : words;
  rest.insert(rest.end(), arguments.trailing.begin(), arguments.trailing.end());
  start_progress(request.language);
  const Stage whole(verb.doing);
  return verb.run(request);
}

}  // namespace

std::vector<const Option*> all_options() {
  std::vector<const Option*> options;
  for (const Verb& verb : all_verbs()) add_new_options(options, options_of(verb, nullptr));
  return options;
}

Exit dispatch(const Arguments& arguments) {
  const double start = clock_seconds();
  Request request;
  request.language = language_of(arguments);
  survive_exhaustion(out_of_memory.in(request.language), static_cast<int>(Exit::over_limit));
  JournalFiles journal(request.language);
  request.journal = &journal;
  try {
    const Exit code = run(arguments, request);
    end_status_line();
    flush_output();
    journal.clear();
    if (request.has(option::time)) {
      request.note(say("걸린 시간 {:.3f}초", "took {:.3f} s", clock_seconds() - start));
    }
    return code;
  } catch (const std::exception& caught) {
    const Failure failure = failure_of(caught);
    end_status_line();
    request.note(failure.message());
    // With more room, another run can use what was saved. After a failed check, nothing of it is to be trusted.
    if (failure.kind() == Fault::bad_input || failure.kind() == Fault::internal) journal.clear();
    return exit_for(failure.kind());
  }
}

}  // namespace semo::app
