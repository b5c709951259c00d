#include "cli/answers.hpp"

#include "core/problems/problem.hpp"
#include "platform/console.hpp"

namespace semo::app {

Json answer_object(const Request& request) { return Json::object().set("problem", request.problem->name); }

Json count_object(const Request& request, const mpz_class& count, std::optional<std::uint64_t> modulus) {
  return answer_object(request)
      .set("count", request.host().decimal(count))
      .set("modulus", modulus ? Json(std::to_string(*modulus)) : Json());
}

void print_json(const Json& object) {
  print(object.text());
  print("\n");
}

void print_count(const Request& request, const mpz_class& count, std::optional<std::uint64_t> modulus) {
  if (request.has(option::json)) return print_json(count_object(request, count, modulus));
  print(request.host().decimal(count));
  print("\n");
}

}  // namespace semo::app
