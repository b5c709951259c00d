// Each case is an input that some ordinary slip needs in order to show.

#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <sstream>

#include "core/inputs/grammar.hpp"
#include "tests/core/format/support.hpp"

namespace semo::app::format {
namespace {

using Numbers = std::vector<std::int64_t>;

struct Slip {
  const char* name;
  const char* format;
  bool (*shows)(const Numbers&);
};

std::int64_t count_of(const Numbers& all, std::int64_t value) { return std::count(all.begin(), all.end(), value); }

// After N and M come the edges, each of `width` numbers.
std::vector<std::size_t> degrees_of(const Numbers& all, std::size_t width) {
  std::vector<std::size_t> degrees(static_cast<std::size_t>(all[0]));
  for (std::size_t at = 2; at < all.size(); at += width) {
    for (const std::size_t end : {at, at + 1}) ++degrees[static_cast<std::size_t>(all[end] - 1)];
  }
  return degrees;
}

bool is_heavy_path(const Numbers& all) {
  return all[0] == 300 && all[1] == 299 && count_of(all, 1000) == 299 && std::ranges::max(degrees_of(all, 3)) == 2;
}

constexpr Slip slips[] = {
    {"many_rounds", "until end:\n  a b\n0 <= a, b <= 10^9", [](const Numbers& all) { return all.size() == 4000; }},
    {"stated_rounds", "until 0:\n  a\n1 <= a <= 99\ncount(a) <= 3000",
     [](const Numbers& all) { return count_of(all, 99) == 3000; }},
    {"stated_sum", "until end:\n  N\n  A[N]\n1 <= N <= 50\n0 <= A <= 0\nsum(N) <= 1000",
     [](const Numbers& all) { return count_of(all, 50) == 20; }},
    {"widest_range", "N\nA[N]\nl r\n1 <= N <= 500\n0 <= A <= 9\n1 <= l <= r <= N",
     [](const Numbers& all) { return count_of(all, 9) == 500 && all[501] == 1 && all[502] == 500; }},
    {"one_kind", "Q\nrepeat Q:\n  one of:\n    1\n    2\n    3\n1 <= Q <= 500",
     [](const Numbers& all) { return count_of(all, 2) == 500; }},
    {"one_row", "H W\nG[H][W]\n1 <= H, W <= 40\n0 <= G <= 1",
     [](const Numbers& all) { return all[0] == 1 && all[1] == 40; }},
    {"light_and_precious", "N K\nrepeat N:\n  w v\n1 <= N <= 100\n1 <= K, w <= 9999\n0 <= v <= 1000",
     [](const Numbers& all) { return all[1] == 9999 && count_of(all, 1) == 100 && count_of(all, 1000) == 100; }},
    {"corner", "a b c d\n1 <= a, b, c, d <= 999",
     [](const Numbers& all) {
       return all == Numbers{1, 999, 999, 1};
     }},
    {"middling_value", "a\n1 <= a <= 10^18", [](const Numbers& all) { return all[0] > 9999 && all[0] < INT32_MAX; }},
    {"whole_span", "N\nA[N]\n1 <= N <= 99\n-10^9 <= A <= 10^9\nsorted(A)",
     [](const Numbers& all) { return all.back() - all[1] == 2'000'000'000; }},
    {"key_in_list", "N X\nA[N]\n1 <= N <= 99\n-10^9 <= A, X <= 10^9\nA[i] < A[i+1]",
     [](const Numbers& all) { return all[0] > 9 && std::count(all.begin() + 4, all.end() - 2, all[1]) > 0; }},
    {"ties_in_a_sorted_list", "N\nA[N]\n1 <= N <= 99\n-10^9 <= A <= 10^9\nsorted(A)",
     [](const Numbers& all) { return all[0] > 9 && all[1] < all[5] && all[5] == all[6] && all[6] < all.back(); }},
    {"heavy_path", "N M\nrepeat M:\n  u v w\n2 <= N <= 300\n1 <= M <= 600\n1 <= w <= 1000\nconnected(N, u, v)",
     is_heavy_path},
    {"heavy_path_undeclared",
     "N M\nrepeat M:\n  u v w\n2 <= N <= 300\n1 <= M <= 600\n1 <= w <= 1000\n1 <= u, v <= N\nu != v", is_heavy_path},
    {"dense_graph", "N M\nrepeat M:\n  u v\n1 <= N <= 300\n0 <= M <= 400\n1 <= u, v <= N\nsimple(u, v)",
     [](const Numbers& all) { return all[0] <= 30 && all[1] == 400; }},
    {"unconnected_graph", "N M\nrepeat M:\n  u v\n1 <= N <= 300\n0 <= M <= 400\n1 <= u, v <= N\nsimple(u, v)",
     [](const Numbers& all) { return all[0] > 9 && all[1] >= all[0] && std::ranges::min(degrees_of(all, 2)) == 0; }},
    {"first_vertex_is_no_source", "N M\nrepeat M:\n  u v\n1 <= N <= 300\n0 <= M <= 900\n1 <= u, v <= N\nacyclic(u, v)",
     [](const Numbers& all) {
       bool is_entered = false;
       for (std::size_t at = 3; at < all.size(); at += 2) is_entered = is_entered || all[at] == 1;
       return all[0] == 300 && is_entered;
     }},
};

class FormatSlip : public testing::TestWithParam<std::size_t> {};

TEST_P(FormatSlip, MeetsAnInputThatShowsIt) {
  const Slip& slip = slips[GetParam()];
  const inputs::Drawing drawing = inputs::answer(*format_of(slip.format).walks, {inputs::Order{}}).drawing;
  EXPECT_EQ(drawing.dropped, 0);
  EXPECT_TRUE(std::any_of(drawing.inputs.begin(), drawing.inputs.end(), [&](const inputs::Drawn& drawn) {
    std::istringstream text(drawn.text);
    return slip.shows(Numbers(std::istream_iterator<std::int64_t>(text), {}));
  }));
}

INSTANTIATE_TEST_SUITE_P(All, FormatSlip, testing::Range<std::size_t>(0, std::size(slips)),
                         [](const auto& test) { return std::string(slips[test.param].name); });

}  // namespace
}  // namespace semo::app::format
