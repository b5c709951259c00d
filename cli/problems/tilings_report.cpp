#include "cli/problems/tilings_report.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "cli/answers.hpp"
#include "core/counting/answer_json.hpp"
#include "core/counting/recurrences.hpp"
#include "core/problems/problem.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/console.hpp"

namespace semo::app {
namespace {

// "980 = 2^2 * 5 * 7^2". What is left unfactored stands in brackets.
std::string factored_text(const mpq_class& value, const Host& host) {
  if (value == 0 || value == 1) return formatted("{0} = {0}", value.get_str());
  const FactoredValue factors = factored(value, host);
  std::vector<std::string> parts;
  parts.reserve(factors.powers.size() + 1);
  for (const auto& [prime, exponent] : factors.powers) {
    parts.push_back(exponent == 1 ? std::to_string(prime) : formatted("{}^{}", prime, exponent));
  }
  if (factors.cofactor != 1) parts.push_back("(" + value_text(factors.cofactor, host) + ")");
  return value_text(value, host) + " = " + joined(parts, " * ");
}

// In a file of many, each answer keeps to one line.
void print_values(const TilingAnswer& answer, bool with_factors, const Host& host) {
  const bool takes_lines = answer.term || with_factors || answer.question.probabilities;
  const std::string_view separator = !takes_lines ? " " : answer.entry ? ", " : "\n";
  for (std::size_t at = 0; at < answer.values.size(); ++at) {
    if (at > 0) print(separator);
    if (answer.term) print(formatted("{} ", answer.term->index + at));
    if (answer.question.probabilities)
      print(label_word(answer.edges[at][0]) + " " + label_word(answer.edges[at][1]) + " ");
    print(with_factors ? factored_text(answer.values[at], host) : value_text(answer.values[at], host));
  }
  if (!answer.values.empty() || answer.entry) print("\n");
}

// The lines of a range whose counts are one word each. They come so fast that to write each by itself, or to allocate
// for it, would take most of the time.
class ShortLines {
 public:
  // False if the answer is not of that kind.
  bool add(const TilingAnswer& answer) {
    if (!answer.term || answer.values.size() != 1) return false;
    const mpz_srcptr count = answer.values.front().get_num_mpz_t();
    if (mpz_size(count) > 1) return false;
    if (block_.size() - used_ < longest_line) {
      write();
      block_.resize(block_bytes);
    }
    char* const end = block_.data() + block_.size();
    char* next = std::to_chars(block_.data() + used_, end, answer.term->index).ptr;
    *next = ' ';
    next = std::to_chars(next + 1, end, mpz_getlimbn(count, 0)).ptr;
    *next = '\n';
    used_ = static_cast<std::size_t>(next + 1 - block_.data());
    return true;
  }

  void write() {
    if (used_ > 0) print({block_.data(), std::exchange(used_, 0)});
  }

 private:
  static constexpr std::size_t longest_line = 48;
  static constexpr std::size_t block_bytes = 64 << 10;

  std::string block_;
  std::size_t used_ = 0;
};

void print_figures(const Request& request, const Forecast& forecast) {
  const Host host = request.host();
  const double program_bytes = forecast.gains_by_threads ? 6 << 20 : 5 << 20;
  constexpr double largest_printed = 1e300;  // JSON has no infinity.
  const double seconds = std::min(forecast.seconds, largest_printed);
  const double bytes = std::min(forecast.bytes + program_bytes, largest_printed);
  const auto& summary = forecast.summary;
  // The threads are shown as they were given, but the estimate counts real cores.
  struct Line {
    std::string_view key;
    Text label;
    std::uint64_t value;
  };
  const Line lines[] = {{"cells", forecast.kind->cells, static_cast<std::uint64_t>(std::min(forecast.cells, 9e18))},
                        {"frontier_bits", {"경계 비트", "frontier bits"}, summary.frontier_bits},
                        {"primes", {"소수", "primes"}, summary.primes},
                        {"slices", {"조각", "slices"}, summary.slices},
                        {"jobs", {"작업", "jobs"}, summary.jobs},
                        {"threads", {"스레드", "threads"}, host.threads != 0 ? host.threads : host.thread_count()}};
  if (request.has(option::json)) {
    Json object = answer_object(request).set("method", summary.method);
    for (const Line& line : lines) object.set(line.key, Json::integer(static_cast<std::int64_t>(line.value)));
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

}  // namespace

AnswerVisitor tilings_printer(const Request& request, bool with_factors) {
  return [&request, with_factors, host = request.host(), is_json = request.has(option::json),
          lines = ShortLines()](const TilingAnswer& answer) mutable {
    const bool is_short = !is_json && !with_factors && lines.add(answer);
    if (is_short && answer.next_is_ready) return;
    lines.write();
    if (is_json) {
      print_json(tilings_object(request.problem->name, answer, with_factors, host, request.language));
    } else if (answer.entry && answer.entry->failure) {
      std::string line = printable(answer.entry->failure->message().in(request.language));
      std::replace(line.begin(), line.end(), '\n', ' ');
      print("error: " + line + "\n");
    } else if (!is_short) {
      print_values(answer, with_factors, host);
    }
    if (!answer.next_is_ready) flush_output();
  };
}

void print_recurrence(const Request& request, const matching::Recurrence& recurrence) {
  if (request.has(option::json)) return print_json(recurrence_object(request.problem->name, recurrence));
  std::vector<std::string> coefficients;
  coefficients.reserve(recurrence.coefficients.size());
  for (const mpz_class& coefficient : recurrence.coefficients) coefficients.push_back(coefficient.get_str());
  const Message status =
      recurrence.order_bound
          ? say("증명됨: 차수는 {} 이하이고 항 {}개가 맞습니다", "proven: the order is at most {}, and {} terms agree",
                *recurrence.order_bound, recurrence.terms_checked)
          : say("추측: 항 {}개가 맞습니다", "a guess: {} terms agree", recurrence.terms_checked);
  print((coefficients.empty() ? "0" : joined(coefficients, " ")) + "\n");
  print(say("n = {}부터 성립. {}\n", "from n = {}; {}\n", recurrence.holds_from(), status).in(request.language));
  print(generating_function(recurrence) + "\n");
}

void print_forecast(const Request& request, const Forecast& forecast) {
  print_figures(request, forecast);
  flush_output();
  if (forecast.refusal) request.note(*forecast.refusal);
}

}  // namespace semo::app
