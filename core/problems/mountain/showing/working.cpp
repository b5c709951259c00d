#include "core/problems/mountain/showing/working.hpp"

#include <bit>

#include "core/problems/mountain/limits.hpp"

namespace semo::app::mountain {
namespace {

using semo::mountain::Tops;

constexpr std::size_t first_tops_shown = 5;
constexpr std::size_t last_tops_shown = 3;

constexpr Phrase start_step{"start",
                            {"시작: 맨 왼쪽 삼각형만 있을 때는 1가지입니다. a[0] = 0, b[0] = 1",
                             "Start: the leftmost triangle alone has one tiling. a[0] = 0, b[0] = 1"}};
constexpr Phrase right_step{"right",
                            {"{0}번이 오른쪽과 짝인 경우: a[{0}] = a[{1}] + b[{1}] = {2} + {3} = {4}",
                             "No. {0} pairs right: a[{0}] = a[{1}] + b[{1}] = {2} + {3} = {4}"}};
constexpr Phrase top_step{
    "top",
    {"{0}번이 혼자이거나 왼쪽 또는 위와 짝인 경우: b[{0}] = 2×a[{1}] + 3×b[{1}] = 2×{2} + 3×{3} = {4}",
     "No. {0} alone, left or up: b[{0}] = 2×a[{1}] + 3×b[{1}] = 2×{2} + 3×{3} = {4}"}};
constexpr Phrase flat_step{"flat",
                           {"{0}번이 혼자이거나 왼쪽과 짝인 경우: b[{0}] = a[{1}] + 2×b[{1}] = {2} + 2×{3} = {4}",
                            "No. {0} alone or left: b[{0}] = a[{1}] + 2×b[{1}] = {2} + 2×{3} = {4}"}};
constexpr Phrase sum_step{"sum",
                          {"끝으로 두 경우를 더합니다: a[{0}] + b[{0}] = {1} + {2} = {3}",
                           "Finally add the two cases: a[{0}] + b[{0}] = {1} + {2} = {3}"}};

std::string reduction(std::uint64_t value) {
  if (value < judge_modulus) return std::to_string(value);
  return formatted("{} ≡ {} (mod {})", value, value % judge_modulus, judge_modulus);
}

void add_column(Table& table, std::size_t k, std::string_view top, std::uint64_t a, std::uint64_t b) {
  table.rows[0].push_back(table_cell(std::to_string(k)));
  table.rows[1].push_back(table_cell(top, formatted("t{}", k)));
  table.rows[2].push_back(table_cell(std::to_string(a), formatted("a{}", k)));
  table.rows[3].push_back(table_cell(std::to_string(b), formatted("b{}", k)));
}

}  // namespace

std::vector<Stretch> worked_stretches(const Tops& tops, const View& view) {
  if (tops.size() <= most_tops_in_full) return rows_of(tops, view);
  return {{0, first_tops_shown}, {tops.size() - last_tops_shown, tops.size()}};
}

void add_working(Document& document, const Tops& tops) {
  const std::size_t n = tops.size();
  const bool in_full = n <= most_tops_in_full;
  Table& table = document.table;
  std::vector<Step>& steps = document.steps;
  table.rows = {{table_cell("k")}, {table_cell("tops")}, {table_cell("a[k]")}, {table_cell("b[k]")}};
  std::uint64_t a = 0;
  std::uint64_t b = 1;
  std::uint64_t product = 1;
  add_column(table, 0, "", a, b);
  steps.push_back({start_step(), "a0 b0"});
  for (std::size_t k = 1; k <= n; ++k) {
    const bool top = tops[k - 1];
    const std::uint64_t right = a + b;
    const std::uint64_t rest = top ? 2 * a + 3 * b : a + 2 * b;
    const bool shown = in_full || k <= first_tops_shown || k + last_tops_shown > n;
    if (shown) {
      const std::string before = formatted("a{0} b{0}", k - 1);
      steps.push_back({right_step(k, k - 1, a, b, reduction(right)), formatted("a{}", k), before});
      steps.push_back({(top ? top_step : flat_step)(k, k - 1, a, b, reduction(rest)), formatted("b{}", k),
                       formatted("{} t{}", before, k)});
    } else if (k == first_tops_shown + 1) {
      steps.push_back(steps_left_out(2 * (n - first_tops_shown - last_tops_shown)));
      for (std::vector<TableCell>& row : table.rows) row.push_back(table_cell("..."));
    }
    a = right % judge_modulus;
    b = rest % judge_modulus;
    product = product * (top ? 4 : 3) % judge_modulus;
    // The column before the last steps is shown too, because they use it.
    if (shown || k + last_tops_shown == n) add_column(table, k, top ? "1" : "0", a, b);
  }
  steps.push_back({sum_step(n, a, b, reduction(a + b)), "sum", formatted("a{0} b{0}", n)});

  const std::uint64_t answer = (a + b) % judge_modulus;
  document.answer = std::to_string(answer);
  std::size_t cells = 2 * n + 1;
  for (const std::uint64_t word : tops.words()) cells += static_cast<std::size_t>(std::popcount(word));
  constexpr std::size_t most_tops_counted_exactly = 100;
  const std::string exact = n <= most_tops_counted_exactly ? semo::mountain::count(tops).get_str() : "";
  document.facts.insert({{"n", std::to_string(n)},
                         {"cells", std::to_string(cells)},
                         {"tops", tops_text(tops)},
                         {"answer", document.answer},
                         {"exact", exact == document.answer ? "" : exact},
                         {"product", product == answer ? "" : std::to_string(product)},
                         {"unreduced", a + b == answer ? "" : std::to_string(a + b)}});
}

std::vector<Phrase> working_phrases() { return {start_step, right_step, top_step, flat_step, sum_step}; }

}  // namespace semo::app::mountain
