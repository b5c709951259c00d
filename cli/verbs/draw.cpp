#include "cli/answers.hpp"
#include "cli/verb.hpp"
#include "cli/view_options.hpp"
#include "core/view/document.hpp"
#include "core/view/sheet.hpp"
#include "core/view/svg.hpp"
#include "core/view/terminal.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"

namespace semo::app {
namespace {

constexpr Option draw_solution{
    "solution", "K", {"list 순서로 K번 해를 그림 (0번부터)", "draw solution K, from 0, in the order of list"}};
constexpr Option draw_random{
    "random", "", {"무작위로 뽑은 해 하나를 그림 (모두 같은 확률)", "draw an exactly uniform solution"}};
constexpr Option draw_all{
    "all", "", {"모든 해를 번호를 붙여 한 장에 그림", "draw every solution on one numbered sheet"}};

Scene sheet_of_all(Exhibit& exhibit, const View& view) {
  constexpr std::size_t most = 1000;
  // Large pictures fill a sheet at once, and to walk through a thousand of them would delay that refusal.
  (void)draw_sheet(exhibit, view, 20);
  std::size_t count = 0;
  exhibit.list(0, [&](std::string_view /*line*/) { return ++count <= most; });
  if (count == 0) throw Failure(Fault::bad_input, no_such_solution(exhibit, 0));
  if (count > most) {
    const std::optional<mpz_class> total = exhibit.count();
    const Message found =
        total ? say("{}개입니다", "{}", shortened(total->get_str(), 30)) : Text("그보다 많습니다", "more");
    throw Failure(Fault::over_limit,
                  say("한 장에는 해를 {0}개까지 그릴 수 있는데 이 입력의 해는 {1}. "
                      "--solution K나 --random으로 하나씩 그리세요",
                      "a sheet holds at most {0} solutions, and there are {1}; draw one with --solution K or --random",
                      most, found));
  }
  Scene sheet = draw_sheet(exhibit, view, count);
  sheet.caption = sheet.caption + say(": 모두 {}가지", ": {} in all", count);
  return sheet;
}

std::optional<Solution> chosen_solution(const Request& request, Exhibit& exhibit) {
  const std::optional<mpz_class> index = request.big_number(draw_solution);
  if (!index && !request.has(draw_random)) return std::nullopt;
  std::optional<Solution> solution;
  if (index) {
    solution = exhibit.solution(*index);
  } else {
    kernel::Random random = random_for(request);
    solution = exhibit.sample(random);
  }
  if (!solution) throw Failure(Fault::bad_input, no_such_solution(exhibit, index.value_or(0)));
  return solution;
}

Scene scene_of(Exhibit& exhibit, const View& view, const Solution& solution) {
  constexpr std::size_t longest_line_in_a_caption = 40;
  Scene scene = exhibit.draw(view, solution.line);
  scene.caption = scene.caption + (solution.index ? say(": 해 {}", ": solution {}", solution_number(*solution.index))
                                                  : Text(": 무작위로 뽑은 해", ": a random solution"));
  if (solution.line.size() <= longest_line_in_a_caption) scene.caption = scene.caption + verbatim("  " + solution.line);
  return scene;
}

Exit run_draw(const Request& request) {
  request.forbid_together(draw_solution, draw_random);
  request.forbid_together(draw_solution, draw_all);
  request.forbid_together(draw_random, draw_all);
  require_random_for_seed(request, draw_random);
  const std::string ending = checked_output_ending(request, {".svg", ".png"});
  const View view = ending.empty() ? terminal_view(request) : View{View::Medium::image, request.language};
  const std::unique_ptr<Exhibit> exhibit = request.problem->showing().open(request);

  // The bare instance comes first: if it is too large to draw, no time goes into finding a solution.
  Scene scene = exhibit->draw(view, std::nullopt);
  const std::optional<Solution> solution = chosen_solution(request, *exhibit);
  if (solution) scene = scene_of(*exhibit, view, *solution);
  if (request.has(draw_all)) scene = sheet_of_all(*exhibit, view);

  const std::optional<std::string> path = request.text(option::output);
  std::optional<std::string> text;
  if (path) {
    const Image image = render_svg(scene, request.language);
    write_file(*path, ending == ".png" ? render_png(image) : image.svg);
  } else {
    const bool colour = wants_colour(Stream::output) && !request.has(option::json);
    text = lay_out(scene, view).text(colour);
  }
  if (request.has(option::json)) {
    print_json(answer_object(request)
                   .set("index", solution && solution->index ? Json(solution->index->get_str()) : Json())
                   .set("solution", solution ? Json(solution->line) : Json())
                   .set("file", path)
                   .set("text", text));
  } else if (text) {
    print(*text);
  }
  return Exit::done;
}

}  // namespace

Verb draw_verb() {
  return {
      .name = "draw",
      .summary = {"입력이나 해를 터미널, SVG, PNG로 그립니다", "draw the instance or a solution: terminal, SVG or PNG"},
      .usage = {"PROBLEM [INSTANCE...] [--solution K | --random [--seed S] | --all] [-o FILE.svg|FILE.png]"},
      .examples = {"-o picture.svg", "--random --seed 1", "--all", "--solution 0"},
      .options = {&option::file, &option::output, &draw_solution, &draw_random, &option::seed, &draw_all},
      .handles = [](const Problem& problem) { return problem.showing != nullptr; },
      .run = run_draw};
}

}  // namespace semo::app
