#include "core/problems/problem.hpp"

#include <algorithm>

#include "cli/answers.hpp"
#include "cli/input.hpp"
#include "core/problems/admission.hpp"
#include "core/problems/bridge/limits.hpp"
#include "core/problems/bridge/read.hpp"
#include "core/problems/bridge/showing/showing.hpp"
#include "src/bridge/count.hpp"
#include "src/bridge/symbols.hpp"

namespace semo::app {
namespace bridge {
namespace {

void solve_one(const Request& request, const Instance& instance, std::optional<std::uint64_t> modulus) {
  const kernel::Context context(request.options());
  if (request.has(option::strict)) enforce_judge_limits(request, broken_limit(instance));

  const auto& [scroll, devil, angel] = instance;
  kernel::Cost cost = semo::bridge::cost_of(scroll, devil, angel, modulus, context.target);
  cost.seconds /= std::min(context.threads_for(cost.seconds), 2U);
  admit(request, cost, [&](double share) {
    const double letters = share * static_cast<double>(semo::bridge::letters_in(instance.scroll));
    const Message shorter =
        say("두루마리가 약 {:.0f}글자라면 됩니다", "a scroll of about {:.0f} letters would fit", letters);
    return modulus ? shorter : shorter + Text(". --mod M을 쓰면 훨씬 가볍습니다", ", and --mod M needs far less");
  });
  const Options options = request.options();
  print_count(request,
              modulus ? semo::bridge::count_mod(scroll, devil, angel, *modulus, options)
                      : semo::bridge::count(scroll, devil, angel, options),
              modulus);
}

void solve(const Request& request) {
  const std::optional<std::uint64_t> modulus = request.modulus();
  Cursor cursor = open_instance(request);
  for (const Instance& instance : read_instances(cursor, request, request.has(option::case_sensitive))) {
    solve_one(request, instance, modulus);
  }
}

}  // namespace
}  // namespace bridge

const Judging& bridge_judging();

Problem bridge_problem() {
  return {
      .name = "bridge",
      .number = "2602",
      .summary = {"두 돌다리를 번갈아 밟아 두루마리의 글자를 만드는 경우의 수",
                  "the walks over two stone bridges that spell a scroll"},
      .what_to_type = {"두루마리, 악마의 돌다리, 천사의 돌다리를 한 줄에 하나씩 입력하세요.",
                       "Type the scroll, the devil's bridge and the angel's bridge, one a line."},
      .example = "RGS RINGSR GRGGNS",
      .options = {{&option::exact, "solve"},
                  {&option::mod, "solve"},
                  {&option::strict, "solve"},
                  {&option::case_sensitive, "solve list draw explain"}},
      .solve = bridge::solve,
      .showing = bridge::showing,
      .judging = bridge_judging,
  };
}

}  // namespace semo::app
