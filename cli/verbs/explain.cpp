#include "cli/answers.hpp"
#include "cli/verb.hpp"
#include "cli/view_options.hpp"
#include "core/view/editorial.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"

namespace semo::app {
namespace {

constexpr Option explain_hint{
    "hint", "1|2|3", {"그 번호의 힌트까지만 보여 줌", "stop after that hint, short of the method"}};

Exit run_explain(const Request& request) {
  const std::optional<std::uint64_t> hints = request.number(explain_hint, 1, 3);
  const bool is_page = !checked_output_ending(request, {".html", ".htm"}).empty();
  const View view = is_page ? View{View::Medium::page, request.language} : terminal_view(request);
  Document document = open_exhibit(request)->explain(view);
  if (hints) document.stop_after_hint(*hints);

  const std::optional<std::string> path = request.text(option::output);
  std::optional<std::string> text;
  if (path) {
    write_file(*path, render_html(document, request.language));
  } else {
    text = render_text(document, view, wants_colour(Stream::output) && !request.has(option::json));
  }
  if (request.has(option::json)) {
    const Json answer = hints ? Json() : Json(document.answer);
    print_json(answer_object(request).set("answer", answer).set("file", path).set("text", text));
  } else if (text) {
    print(*text);
  }
  return Exit::done;
}

}  // namespace

Verb explain_verb() {
  return {.name = "explain",
          .summary = {"이 입력의 답이 나오는 과정을 풀이합니다", "show how the answer to this very input comes about"},
          .usage = {"PROBLEM [INSTANCE...] [--hint 1|2|3] [-o FILE.html]"},
          .examples = {"--hint 1", "", "-o page.html"},
          .options = {&option::file, &option::output, &explain_hint},
          .handles = [](const Problem& problem) { return problem.has_editorial; },
          .run = run_explain};
}

}  // namespace semo::app
