#include "cli/answers.hpp"

#include "core/problems/problem.hpp"
#include "platform/console.hpp"
#include "src/kernel/context.hpp"
#include "src/kernel/decimal.hpp"

namespace semo::app {
namespace {

std::string digits_of(const Request& request, const mpz_class& count) {
  return kernel::to_decimal(count, kernel::Context(request.options()));
}

}  // namespace

Json answer_object(const Request& request) { return Json::object().set("problem", request.problem->name); }

Json count_object(const Request& request, const mpz_class& count, std::optional<std::uint64_t> modulus) {
  return answer_object(request)
      .set("count", digits_of(request, count))
      .set("modulus", modulus ? Json(std::to_string(*modulus)) : Json());
}

void print_json(const Json& object) {
  print(object.text());
  print("\n");
}

void print_count(const Request& request, const mpz_class& count, std::optional<std::uint64_t> modulus) {
  if (request.has(option::json)) return print_json(count_object(request, count, modulus));
  print(digits_of(request, count));
  print("\n");
}

}  // namespace semo::app
