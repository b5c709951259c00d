// Solutions that are too slow, with no process and no clock: a formula says how long each run would take.

#include <gmock/gmock.h>

#include <cmath>

#include "core/check/examine.hpp"
#include "core/problems/problem.hpp"

namespace semo::test {
namespace {

struct TimedCheck {
  app::Findings findings;
  double limits_spent = 0;
  std::size_t size = 0;  // Of the failing input.
  std::string_view cause;
};

TimedCheck timed_check(const std::function<double(double size)>& seconds_for) {
  const app::Judging& judging = app::find_problem("mountain")->judging();
  const app::Submission submission{.name = "a.c",
                                   .problem = "mountain",
                                   .judging = &judging,
                                   .toolchain = app::toolchain_for("a.c"),
                                   .bytes = "int main() { scanf(); }"};
  app::Machine machine(1);
  const app::Task<app::Findings> check = app::examine(machine, submission, {});
  TimedCheck timed;
  while (const auto next = machine.take()) {
    app::Reply reply = std::vector<app::SourceFile>{};
    if (std::holds_alternative<app::Build>(next->order)) reply = app::Built{};
    if (const auto* run = std::get_if<app::Run>(&next->order)) {
      const double needed = 0.001 + seconds_for(static_cast<double>(judging.size(run->input)));
      const double allowed = run->limits.process.cpu_seconds;
      const app::Usage usage{needed > allowed ? app::Ending::cpu_limit : app::Ending::exited, 0,
                             std::min(needed, allowed)};
      timed.limits_spent += usage.seconds / judging.seconds;
      reply = app::Ran{.usage = usage, .output = judging.answer(run->input), .read_input = true};
    }
    machine.answer(next->ticket, std::move(reply));
  }
  timed.findings = check.result();
  if (timed.findings.failure) timed.size = judging.size(timed.findings.failure->input);
  if (timed.findings.diagnosis) timed.cause = timed.findings.diagnosis->name;
  return timed;
}

TEST(TooSlow, AnEndlessLoopIsShrunkWithinTheBudget) {
  const TimedCheck check = timed_check([](double size) { return size >= 6 && size != 7 ? 1e9 : 0; });
  EXPECT_EQ(check.size, 6U);
  EXPECT_EQ(check.findings.smallness, app::Smallness::smallest);
  EXPECT_EQ(check.cause, "");
  EXPECT_LT(check.limits_spent, 3.1);

  const TimedCheck later = timed_check([](double size) { return size >= 3000 ? 1e9 : 0; });
  EXPECT_LT(later.size, 4000U);
  EXPECT_NE(later.findings.smallness, app::Smallness::smallest);
  EXPECT_LT(later.limits_spent, 3.1);
}

TEST(TooSlow, OnlyASquareIsCalledQuadraticAndTheInputShownBreaksTheWholeLimit) {
  for (const double exponent : {1.0, 2.0, 3.0}) {
    for (const double size_at_limit : {4000.0, 25'000.0, 60'000.0}) {
      const TimedCheck check = timed_check([=](double size) { return 2 * std::pow(size / size_at_limit, exponent); });
      SCOPED_TRACE(std::to_string(exponent) + " " + std::to_string(size_at_limit));
      EXPECT_EQ(check.findings.verdict, app::Verdict::time_limit);
      EXPECT_GE(static_cast<double>(check.size), 0.999 * size_at_limit);
      EXPECT_EQ(check.cause, exponent == 2 ? "quadratic_growth" : "");
      EXPECT_LT(check.limits_spent, 3.5);
    }
  }
}

TEST(TooSlow, ASolutionJustWithinTheLimitIsAccepted) {
  const TimedCheck check = timed_check([](double size) { return size > 500 ? 1.9 : 0; });
  EXPECT_EQ(check.findings.verdict, app::Verdict::accepted);
  EXPECT_EQ(check.findings.cases, 100U);
}

}  // namespace
}  // namespace semo::test
