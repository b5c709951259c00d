#include "core/problems/problem.hpp"

#include <algorithm>

#include "cli/answers.hpp"
#include "cli/input.hpp"
#include "core/problems/admission.hpp"
#include "core/problems/mountain/limits.hpp"
#include "core/problems/mountain/read.hpp"
#include "core/problems/mountain/showing/showing.hpp"
#include "core/text/failure.hpp"
#include "src/mountain/count.hpp"

namespace semo::app {
namespace mountain {
namespace {

constexpr Option repeat{"repeat", "K", {"tops를 K번 이어 붙임 (K <= 10^18)", "the tops, K times over (K <= 10^18)"}};

void admit_exact(const Request& request, double tops, std::uint64_t times) {
  const auto what_fits = [&](double share) {
    return say("정확한 값은 n이 약 {:.2g}일 때까지 구할 수 있고, --mod M은 n이 얼마든 됩니다",
               "an exact count of about {:.2g} tops would fit, and --mod M takes any number",
               std::min(share * tops, semo::mountain::most_exact_tops));
  };
  kernel::Cost cost = semo::mountain::exact_cost(tops);
  // Repeats need no tree, which leaves mostly the printing.
  cost.seconds /= std::min(kernel::Context(request.options()).threads_for(cost.seconds), 2U) * (times > 100 ? 3 : 1);
  admit(request, cost, what_fits);
  if (tops > semo::mountain::most_exact_tops) {
    throw Failure(Fault::over_limit,
                  say("n이 {:.2g}이면 답이 GMP가 다룰 수 있는 길이를 넘습니다. {}",
                      "the count of {:.2g} tops is longer than GMP can hold; {}", tops, what_fits(1)));
  }
}

void solve(const Request& request) {
  const std::optional<std::uint64_t> modulus = request.modulus(judge_modulus);
  const std::uint64_t times = request.number(repeat, 1, 1'000'000'000'000'000'000).value_or(1);
  const auto total_of = [&](std::uint64_t tops) {
    const double total = static_cast<double>(tops) * static_cast<double>(times);
    if (request.has(option::strict)) enforce_judge_limits(request, broken_limit(total));
    return total;
  };
  Cursor cursor = open_instance(request);
  if (modulus) {
    std::vector<Product> products = read_products({kernel::Modulus(*modulus), kernel::best_target()}, cursor, request);
    for (const Product& product : products) total_of(product.tops);
    for (Product& product : products) {
      product.transfer.repeat(times);
      print_count(request, product.transfer.tilings(), modulus);
    }
    return;
  }
  const std::vector<semo::mountain::Tops> instances = read_all_tops(cursor, request);
  for (const semo::mountain::Tops& tops : instances) admit_exact(request, total_of(tops.size()), times);
  for (const semo::mountain::Tops& tops : instances) {
    print_count(request, semo::mountain::count_repeated(tops, times, kernel::Context(request.options())), modulus);
  }
}

}  // namespace
}  // namespace mountain

const Judging& mountain_judging();

Problem mountain_problem() {
  return {
      .name = "mountain",
      .number = "258705",
      .summary = {"산 모양을 삼각형과 마름모 타일로 채우는 경우의 수 (기본값: 10007로 나눈 나머지)",
                  "the tilings of a mountain of triangles (modulo 10007 unless told otherwise)"},
      .what_to_type = {"n을 입력하고, 이어서 0 또는 1인 tops의 값 n개를 입력하세요.",
                       "Type n, and then n tops, each 0 or 1."},
      .example = "4 '[1,1,0,1]'",
      .options = {{&option::exact, "solve"},
                  {&option::mod, "solve"},
                  {&option::strict, "solve"},
                  {&mountain::repeat, "solve"}},
      .solve = mountain::solve,
      .showing = mountain::showing,
      .judging = mountain_judging,
  };
}

}  // namespace semo::app
