// A whole check with no process: the test is the front, and a lambda stands for the compiled solution.

#include <gmock/gmock.h>

#include "core/check/examine.hpp"
#include "core/check/reports/report.hpp"
#include "core/problems/problem.hpp"
#include "core/text/failure.hpp"

namespace semo::test {
namespace {

using testing::HasSubstr;
using Solver = std::function<std::string(const std::string& input)>;

const app::Judging& tiling_judging() { return app::find_problem("mountain")->judging(); }

app::Submission imagined_submission() {
  return {.name = "a.c",
          .problem = "mountain",
          .judging = &tiling_judging(),
          .toolchain = app::toolchain_for("a.c"),
          .bytes = "int main() { scanf(); }"};
}

app::Reply reply_to(const app::Order& order, const Solver& solve) {
  if (const auto* run = std::get_if<app::Run>(&order)) {
    return app::Ran{.usage = {app::Ending::exited}, .output = solve(run->input), .read_input = true};
  }
  if (std::holds_alternative<app::Build>(order)) return app::Built{};
  return std::vector<app::SourceFile>{};
}

// It answers the newest order first, which a pool may do by chance.
app::Findings findings_on(const Solver& solve, std::size_t workers = 1) {
  app::Machine machine(workers);
  const app::Task<app::Findings> check = app::examine(machine, imagined_submission(), {});
  while (!check.is_done()) {
    std::vector<app::Machine::Taken> taken;
    while (auto next = machine.take()) taken.push_back(std::move(*next));
    if (taken.empty()) throw std::logic_error("the check waits for nothing");
    for (; !taken.empty(); taken.pop_back()) machine.answer(taken.back().ticket, reply_to(taken.back().order, solve));
  }
  EXPECT_FALSE(machine.take());
  return check.result();
}

Solver wrong_where(std::function<bool(const std::string&)> is_wrong) {
  return [is_wrong = std::move(is_wrong)](const std::string& input) {
    return is_wrong(input) ? "-1" : tiling_judging().answer(input);
  };
}

TEST(CheckMachine, AcceptsARightSolution) {
  const app::Findings findings = findings_on(tiling_judging().answer);
  EXPECT_EQ(findings.verdict, app::Verdict::accepted);
  EXPECT_EQ(findings.cases, 100U);
}

TEST(CheckMachine, ShrinksAndNamesAMistakeAlikeOnAnyNumberOfWorkers) {
  const app::Mistake& mistake = tiling_judging().mistakes.front();
  const Solver solve = [&](const std::string& input) { return mistake.predict(input).output; };
  const app::Findings findings = findings_on(solve);
  EXPECT_EQ(findings.failure.value().input, "7\n1 1 1 1 1 1 1\n");
  EXPECT_EQ(findings.diagnosis.value().name, "missing_final_mod");
  EXPECT_EQ(findings_on(solve, 7).cases, findings.cases);
}

TEST(CheckMachine, FindsAShortInputThatShrinkingCannotReach) {
  for (const std::string rare : {"6\n1 0 0 1 1 0\n", "9\n1 1 0 1 0 0 1 1 0\n"}) {
    const app::Findings findings =
        findings_on(wrong_where([&](const std::string& input) { return input == rare || std::stoi(input) >= 900; }));
    EXPECT_EQ(findings.failure.value().input, rare);
    EXPECT_EQ(findings.smallness, app::Smallness::smallest);
  }
}

TEST(CheckMachine, SaysSmallestOnlyIfEveryShorterInputPassed) {
  const app::Findings findings =
      findings_on(wrong_where([](const std::string& input) { return std::stoi(input) >= 900; }));
  EXPECT_EQ(tiling_judging().size(findings.failure.value().input), 900U);
  EXPECT_THAT(app::findings_text(imagined_submission(), findings, {}), HasSubstr("(a shorter one may exist)"));
}

TEST(CheckMachine, EndsInTheFailureThatTheFrontReports) {
  app::Machine machine(1);
  const app::Task<app::Findings> check = app::examine(machine, imagined_submission(), {});
  const app::Failure failure(app::Fault::environment, app::verbatim("no compiler"));
  machine.fail(machine.take().value().ticket, std::make_exception_ptr(failure));
  ASSERT_TRUE(check.is_done());
  EXPECT_THROW(check.result(), app::Failure);
}

TEST(CheckMachine, WithdrawsTheOrdersOfACheckThatIsDropped) {
  app::Machine machine(1);
  std::optional check(app::examine(machine, imagined_submission(), {}));
  const app::Machine::Ticket ticket = machine.take().value().ticket;
  EXPECT_TRUE(machine.is_wanted(ticket));
  check.reset();
  EXPECT_FALSE(machine.is_wanted(ticket));
  machine.answer(ticket, app::Built{});
  EXPECT_FALSE(machine.take());
}

TEST(ShortestInputs, AreAllThereOnceAndInOrder) {
  // How many inputs have the three least lengths.
  for (const auto& [problem, count] :
       {std::pair{"mountain", 2U + 4 + 8}, {"sierpinski", 4 + 12 + 36}, {"bridge", 125 + 625 + 2 * 3125}}) {
    const auto& shortest = app::find_problem(problem)->judging().shortest;
    std::set<std::string> inputs{shortest(0)};
    for (std::size_t index = 1; index < count; ++index) {
      ASSERT_LE(shortest(index - 1).size(), shortest(index).size());
      inputs.insert(shortest(index));
    }
    EXPECT_EQ(inputs.size(), count) << problem;
    EXPECT_LT(shortest(count - 1).size(), shortest(count).size()) << problem;
  }
}

}  // namespace
}  // namespace semo::test
