#include "cli/help/help.hpp"
#include "cli/help/reference/reference.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

// Left alone, troff would take some of these for requests, and make the others typographic and so unfit to paste.
std::string for_troff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '\'': escaped += "\\(aq"; break;
      case '"': escaped += "\\(dq"; break;
      case '`': escaped += "\\(ga"; break;
      case '^': escaped += "\\(ha"; break;
      case '~': escaped += "\\(ti"; break;
      case '\n': escaped += "\n.br\n\\&"; break;
      default: escaped += letter;
    }
  }
  return escaped;
}

class ManPage {
 public:
  explicit ManPage(Language language) : language_(language) {}

  void section(const Message& title) { text_ += ".SH \"" + title.in(language_) + "\"\n"; }
  void subsection(std::string_view title) { text_ += formatted(".SS \"{}\"\n", title); }
  void line(const Message& text) { text_ += for_troff(text.in(language_)) + "\n"; }
  void paragraph(const Message& text) {
    text_ += ".PP\n";
    line(text);
  }
  void commands(const std::vector<std::string>& lines) {
    if (lines.empty()) return;
    text_ += ".PP\n.RS\n";
    line(verbatim(joined(lines, "\n")));
    text_ += ".RE\n";
  }
  void entry(std::string_view term, const Message& meaning) {
    text_ += ".TP\n\\fB" + for_troff(term) + "\\fR\n";
    line(meaning);
  }
  void options(const std::vector<const Option*>& options) {
    for (const Option* each : options) entry(synopsis_of(*each), each->help);
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  Language language_;
  std::string text_ = ".\\\" -*- coding: utf-8 -*-\n.TH SEMO 1 \"\" \"semo " SEMO_VERSION "\"\n.nh\n.ad l\n";
};

void describe(ManPage& page, const Verb& verb) {
  page.subsection(verb.name);
  page.line(verb.summary);
  std::vector<std::string> usage;
  usage.reserve(verb.usage.size());
  for (const std::string_view form : verb.usage) usage.push_back(formatted("semo {} {}", verb.name, form));
  page.commands(usage);
  page.options(verb.options);
  for (const Problem& problem : all_problems()) {
    const std::vector<const Option*> options = problem_options(verb, problem);
    if (!options.empty()) page.paragraph(say("{} 옵션:", "Options for {}:", problem.name));
    page.options(options);
  }
  const std::vector<std::string> examples = examples_of(verb, nullptr);
  if (!examples.empty()) page.paragraph(Text("예:", "Examples:"));
  page.commands(examples);
}

}  // namespace

std::string man_page(Language language) {
  ManPage page(language);
  page.section(Text("이름", "NAME"));
  page.line(say("semo - {}", "semo - {}", tagline));
  page.section(Text("사용법", "SYNOPSIS"));
  page.line(Text("semo 명령 문제 [입력...] [옵션]", "semo VERB PROBLEM [INSTANCE...] [OPTIONS]"));
  page.section(Text("설명", "DESCRIPTION"));
  page.line(
      Text("입력은 문제 이름 뒤에 쓴 낱말에서 읽고, 없으면 -f FILE에서, 그것도 없으면 표준 입력에서 읽습니다. "
           "답은 표준 출력으로, 진행 상황과 알림과 오류는 표준 오류로 나갑니다.",
           "The instance is the words after the problem, else -f FILE, else standard input. "
           "Answers go to standard output; progress, notes and errors go to standard error."));
  page.line(Text("오래 걸리는 계산은 한 일을 틈틈이 저장합니다. 멈춘 뒤 같은 명령을 다시 실행하면 이어서 셉니다.",
                 "A long count saves its work as it goes. If it is stopped, the same command goes on from there."));
  page.section(Text("문제", "PROBLEMS"));
  for (const Problem& problem : all_problems()) {
    page.entry(formatted(problem.number.empty() ? "{}" : "{}, {}", problem.name, problem.number),
               say("{}\n{}", "{}\n{}", problem.summary, problem.what_to_type));
  }
  page.section(Text("명령", "VERBS"));
  for (const Verb& verb : all_verbs()) describe(page, verb);
  page.section(Text("공통 옵션", "OPTIONS OF EVERY VERB"));
  page.options(common_options());
  page.section(Text("종료 코드", "EXIT STATUS"));
  for (std::size_t code = 0; code < std::size(exit_meanings); ++code)
    page.entry(std::to_string(code), exit_meanings[code]);
  page.section(Text("환경 변수", "ENVIRONMENT"));
  page.entry("LC_ALL, LC_MESSAGES, LANG", Text("값이 있는 첫 변수가 메시지 언어를 정합니다",
                                               "the first that is set chooses the language of messages"));
  page.entry("NO_COLOR", Text("값이 있으면 색을 쓰지 않습니다", "if it is set, nothing is coloured"));
  page.entry(
      "SEMO_CACHE",
      Text("채점의 캐시와 오래 걸리는 계산의 작업을 두는 폴더 (기본값: ~/.cache/semo). off이면 저장하지 않습니다",
           "the folder for the cache of checks and the work of long counts (default: ~/.cache/semo), or off"));
  page.section(Text("함께 보기", "SEE ALSO"));
  page.line(Text("설명서는 semo를 설치한 곳의 share/doc/semo에 있습니다.",
                 "The manual is in share/doc/semo, under the prefix where semo is installed."));
  return page.text();
}

}  // namespace semo::app
