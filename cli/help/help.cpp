#include "cli/help/help.hpp"

#include <algorithm>

#include "cli/suggested.hpp"
#include "core/text/unicode.hpp"

namespace semo::app {
namespace {

class HelpPage {
 public:
  explicit HelpPage(const Request& request) : request_(request), language_(request.language) {}

  void line(const Message& text) { text_ += text.in(language_) + "\n"; }
  void section(const Message& title) { text_ += "\n" + title.in(language_) + ":\n"; }
  void entry(std::string_view term, const Text& meaning) {
    constexpr std::size_t term_width = 22;
    text_ += formatted("  {} {}\n", padded(term, term_width), meaning.in(language_));
  }
  void options(const Message& title, const std::vector<const Option*>& options) {
    if (options.empty()) return;
    section(title);
    for (const Option* each : options) entry(synopsis_of(*each), each->help);
  }
  void problems(const Verb* verb) {
    section(Text("문제", "Problems"));
    for (const Problem& problem : all_problems()) {
      if (verb != nullptr && !verb->handles(problem)) continue;
      entry(formatted(problem.number.empty() ? "{}" : "{}, {}", problem.name, problem.number), problem.summary);
    }
  }
  void examples(const std::vector<std::string>& commands) {
    if (!commands.empty()) section(Text("예", "Examples"));
    for (const std::string& command : commands)
      text_ += "  " + suggested(request_, command.substr(command.find(' ') + 1)) + "\n";
  }
  void common() { options(Text("공통 옵션", "Options of every verb"), common_options()); }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  const Request& request_;
  Language language_;
  std::string text_;
};

}  // namespace

std::string synopsis_of(const Option& option) {
  std::string synopsis =
      option.letter != '\0' ? formatted("-{}, --{}", option.letter, option.name) : formatted("--{}", option.name);
  if (!option.alias.empty()) synopsis += formatted(", --{}", option.alias);
  return option.value.empty() ? synopsis : formatted("{} {}", synopsis, option.value);
}

std::vector<std::string> examples_of(const Verb& verb, const Problem* problem) {
  std::vector<std::string> commands;
  if (std::find(verb.options.begin(), verb.options.end(), &option::file) == verb.options.end()) {
    for (const std::string_view example : verb.examples)
      commands.push_back(formatted("semo {} {}", verb.name, example));
    return commands;
  }
  std::size_t turn = 0;
  for (const Problem& each : all_problems()) {
    const std::string_view options = turn < verb.examples.size() ? verb.examples[turn++] : "";
    if (!verb.handles(each) || (problem != nullptr && problem != &each)) continue;
    commands.push_back(
        formatted("semo {} {} {}{}{}", verb.name, each.name, each.example, options.empty() ? "" : " ", options));
  }
  return commands;
}

std::string general_help(const Request& request) {
  HelpPage page(request);
  page.line(say("semo - {}\n", "semo - {}\n", tagline));
  page.line(Text("사용법: semo 명령 문제 [입력...] [옵션]", "Usage: semo VERB PROBLEM [INSTANCE...] [OPTIONS]"));
  page.section(Text("명령", "Verbs"));
  for (const Verb& verb : all_verbs()) page.entry(verb.name, verb.summary);
  page.problems(nullptr);
  page.common();
  page.examples(examples_of(all_verbs().front(), nullptr));
  page.section(Text("종료 코드", "Exit codes"));
  for (std::size_t code = 0; code < std::size(exit_meanings); ++code)
    page.entry(std::to_string(code), exit_meanings[code]);
  page.line(Message("\n명령별 도움말: " + suggested(request, "명령 --help"),
                    "\nMore on a verb: " + suggested(request, "VERB --help")));
  return page.text();
}

std::string verb_help(const Verb& verb, const Request& request) {
  const Problem* problem = request.problem;
  HelpPage page(request);
  page.line(say("semo {} - {}", "semo {} - {}", verb.name, verb.summary));
  page.section(Text("사용법", "Usage"));
  for (const std::string_view usage : verb.usage) page.line(verbatim(formatted("  semo {} {}", verb.name, usage)));
  if (problem != nullptr) {
    page.line(say("\n{}: {}\n{}", "\n{}: {}\n{}", problem->name, problem->summary, problem->what_to_type));
  } else if (verb.subject != Verb::Subject::none) {
    page.problems(&verb);
  }
  page.options(Text("옵션", "Options"), verb.options);
  for (const Problem& each : all_problems()) {
    if (problem == nullptr || problem == &each)
      page.options(say("{} 옵션", "Options for {}", each.name), problem_options(verb, each));
  }
  page.common();
  page.examples(examples_of(verb, problem));
  return page.text();
}

}  // namespace semo::app
