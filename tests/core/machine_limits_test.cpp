// The program on a machine that gives it little. Slow keeps these from the sanitizers, which cannot start there.

#include <gtest/gtest.h>

#include "tests/support/program.hpp"

namespace semo::test {
namespace {

TEST(MachineLimits, MoreThreadsThanCoresChangeNoEstimate) {
  for (const std::string work : {"rectangle 14 40", "hexagon 30 --pairs-only", "rectangle 2 900 --by-pairs"}) {
    const std::string plan = "semo solve region " + work + " --max-memory 2G --plan --json";
    const auto estimate = [](const Outcome& outcome) { return outcome.out.substr(outcome.out.find("seconds")); };
    const Outcome usual = run_shell(plan);
    ASSERT_EQ(usual.exit_code, 0) << usual.err;
    EXPECT_EQ(estimate(run_shell(plan + " --threads 4096")), estimate(usual));
  }
}

TEST(MachineLimitsSlow, ManyThreadsOnOneCoreDoNotDefeatTheTimeGuard) {
  const Outcome outcome = run_shell(
      "ulimit -t 20; taskset -cp $(taskset -cp $$ | grep -o '[0-9]*$') $$ >/dev/null; "
      "semo solve region rectangle 18 20000 --max-memory 2G --threads 4096");
  EXPECT_EQ(outcome.exit_code, 3) << outcome.err;
}

TEST(MachineLimitsSlow, ATightLimitGivesTheAnswerOrARefusal) {
  for (const std::string work : {"region hexagon 30 --pairs-only", "region square 20 --mod 10007"}) {
    const std::string command = "; semo solve " + work;
    const std::string answer = run_shell("true" + command).out;
    // No thread can start with a stack of 256 TiB.
    for (const std::string limit : {"-s 96", "-s 274877906944", "-u 1", "-v 40960"}) {
      const Outcome outcome = run_shell("ulimit -S " + (limit + command));
      EXPECT_EQ(outcome.out, answer) << limit << work << outcome.err;
    }
    for (const std::string limit : {"-v 12288", "-v 16384", "-v 20480", "-d 4096", "-d 10240"}) {
      const Outcome outcome = run_shell("ulimit " + (limit + command));
      EXPECT_TRUE(outcome.out == answer || outcome.exit_code == 3) << limit << work << outcome.err;
    }
  }
}

}  // namespace
}  // namespace semo::test
