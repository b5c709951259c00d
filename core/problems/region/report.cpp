#include "core/problems/region/report.hpp"

#include <algorithm>

#include "cli/answers.hpp"
#include "core/problems/region/solve.hpp"
#include "core/text/nearest.hpp"
#include "core/text/unicode.hpp"
#include "platform/console.hpp"
#include "src/kernel/timings.hpp"
#include "src/region/factors.hpp"
#include "src/region/grid.hpp"

namespace semo::app {
namespace {

Json json_integer(std::uint64_t value) { return Json::integer(static_cast<std::int64_t>(value)); }

// "980 = 2^2 * 5 * 7^2". What is left unfactored stands in brackets.
std::string factored(const mpz_class& count) {
  if (count <= 1) return formatted("{0} = {0}", count.get_str());
  const region::Factors factors = region::small_factors(count);
  std::vector<std::string> parts;
  parts.reserve(factors.powers.size() + 1);
  for (const auto& [prime, exponent] : factors.powers) {
    parts.push_back(exponent == 1 ? std::to_string(prime) : formatted("{}^{}", prime, exponent));
  }
  if (factors.cofactor != 1) parts.push_back("(" + factors.cofactor.get_str() + ")");
  return count.get_str() + " = " + joined(parts, " * ");
}

Json factors_object(const mpz_class& count) {
  const region::Factors factors = region::small_factors(count);
  Json powers = Json::array();
  for (const auto& [prime, exponent] : factors.powers) {
    powers.push(Json::array().push(std::to_string(prime)).push(json_integer(exponent)));
  }
  return Json::object().set("primes", powers).set("cofactor", factors.cofactor.get_str());
}

Json tilings_object(const Request& request, const region::Question& question, const std::vector<mpz_class>& counts) {
  const bool with_factors = request.has(option::factor);
  if (question.counted != region::Counted::by_pairs) {
    Json object = count_object(request, counts.front(), question.modulus);
    return with_factors ? object.set("factors", factors_object(counts.front())) : object;
  }
  mpz_class total;
  Json by_pairs = Json::array();
  Json factors = Json::array();
  for (const mpz_class& count : counts) {
    total += count;
    by_pairs.push(count.get_str());
    if (with_factors) factors.push(factors_object(count));
  }
  if (question.modulus) total %= *question.modulus;
  Json object = count_object(request, total, question.modulus).set("by_pairs", by_pairs);
  return with_factors ? object.set("factors", factors) : object;
}

}  // namespace

void print_tilings(const Request& request, const region::Question& question, const std::vector<mpz_class>& counts,
                   const std::optional<RangeTerm>& term) {
  if (request.has(option::json)) {
    Json object = tilings_object(request, question, counts);
    return print_json(term ? object.set("n", json_integer(term->size)) : object);
  }
  const bool with_factors = request.has(option::factor);
  for (std::size_t at = 0; at < counts.size(); ++at) {
    if (term) print(formatted("{} ", term->index + at));
    print(with_factors ? factored(counts[at]) : counts[at].get_str());
    print(term || with_factors || at + 1 == counts.size() ? "\n" : " ");
  }
}

void print_plan(const Request& request, const region::Plan& plan, std::size_t cells, const kernel::Cost& cost) {
  const kernel::Context context(request.options());
  const unsigned allowed = request.options().threads;  // Shown as given, but the estimate counts real cores.
  const region::Plan::Summary summary = plan.summary();
  // Threads are started only for work that gains by them.
  const double alone = plan.cost(1).seconds;
  const double program_bytes = plan.cost(context.threads_for(alone)).seconds < alone ? 6 << 20 : 4 << 20;
  constexpr double largest_printed = 1e300;  // JSON has no infinity.
  const double seconds = std::min(cost.seconds + timing::program_start, largest_printed);
  const double bytes =
      std::min(cost.bytes + program_bytes + static_cast<double>(cells * sizeof(region::Cell)), largest_printed);
  struct Line {
    std::string_view key;
    Text label;
    std::size_t value;
  };
  const Line lines[] = {{"cells", {"칸", "cells"}, cells},
                        {"frontier_bits", {"경계 비트", "frontier bits"}, summary.frontier_bits},
                        {"primes", {"소수", "primes"}, summary.primes},
                        {"slices", {"조각", "slices"}, summary.slices},
                        {"jobs", {"작업", "jobs"}, summary.jobs},
                        {"threads", {"스레드", "threads"}, allowed != 0 ? allowed : context.threads()}};
  if (request.has(option::json)) {
    Json object = answer_object(request).set("method", summary.method);
    for (const Line& line : lines) object.set(line.key, json_integer(line.value));
    return print_json(object.set("seconds", Json::real(seconds)).set("bytes", Json::real(bytes)));
  }
  const auto print_row = [&](const Text& label, const std::string& value) {
    constexpr std::size_t label_width = 15;
    print(padded(label.in(request.language), label_width) + value + "\n");
  };
  print_row({"방법", "method"}, summary.method);
  for (const Line& line : lines) {
    if (line.value != 0) print_row(line.label, std::to_string(line.value));
  }
  print_row({"시간", "time"}, duration(seconds).in(request.language));
  print_row({"메모리", "memory"}, byte_size(bytes));
}

}  // namespace semo::app
