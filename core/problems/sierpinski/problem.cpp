#include "core/problems/problem.hpp"

#include "cli/answers.hpp"
#include "cli/input.hpp"
#include "core/problems/admission.hpp"
#include "core/problems/sierpinski/limits.hpp"
#include "core/problems/sierpinski/read.hpp"
#include "core/problems/sierpinski/showing/showing.hpp"
#include "platform/console.hpp"
#include "semo/sierpinski.hpp"

namespace semo::app {
namespace sierpinski {
namespace {

void solve(const Request& request) {
  Cursor cursor = open_instance(request);
  const std::vector<std::string> names = read_names(cursor, request);
  if (request.has(option::strict))
    enforce_judge_limits(request, [&]() -> std::optional<Message> {
      if (names.size() == 1) return broken_limit(names[0]);
      return say("이름이 {}개인데 하나만 줄 수 있습니다", "there are {} names, and the judge gives one", names.size());
    }());
  for (const std::string& name : names) {
    const auto size = static_cast<double>(name.size());
    const double copies = request.has(option::json) ? 20 : 5;
    admit(request, {.bytes = copies * size}, [&](double share) {
      return say("{:.3g}자리 이름까지는 됩니다", "a name of {:.3g} digits would fit", share * size);
    });
  }
  for (const std::string& name : names) {
    const std::vector<std::string> triangles = semo::sierpinski::leans_on(name);
    if (request.has(option::json)) {
      print_json(answer_object(request).set("name", name).set("leans_on", triangles));
      continue;
    }
    if (&name != names.data()) print("\n");
    for (const std::string& triangle : triangles) {
      print(triangle);
      print("\n");
    }
  }
}

}  // namespace
}  // namespace sierpinski

const Judging& sierpinski_judging();

Problem sierpinski_problem() {
  return {
      .name = "sierpinski",
      .number = "3158",
      .summary = {"시에르핀스키 삼각형에서 한 삼각형이 기대는 삼각형들",
                  "the triangles of a Sierpinski gasket that one leans on"},
      .what_to_type = {"삼각형의 이름을 입력하세요. T 뒤에 1~4의 숫자를 씁니다.",
                       "Type a triangle's name: a T, then digits from 1 to 4."},
      .example = "T312",
      .options = {{&option::strict, "solve"}},
      .solve = sierpinski::solve,
      .showing = sierpinski::showing,
      .judging = sierpinski_judging,
  };
}

}  // namespace semo::app
