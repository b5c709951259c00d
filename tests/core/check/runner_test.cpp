// Programs that misbehave: each ends in the right verdict, and leaves no process and no file.

#include <gmock/gmock.h>

#include <csignal>

#include "tests/core/check/support.hpp"

namespace semo::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// Checks a shell script, in which `note PID` records a process that must be gone afterwards.
class Misbehaving : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::create_directory(folder_.path("tmp"));
    folder_.write("pids", "");
  }

  void TearDown() override {
    const std::vector<std::string> pids = split(contents_of(folder_.path("pids")), '\n');
    EXPECT_FALSE(pids.empty());
    for (const std::string& pid : pids) EXPECT_NE(kill(std::stoi(pid), 0), 0) << pid << " still runs";
    EXPECT_TRUE(std::filesystem::is_empty(folder_.path("tmp")));
  }

  Outcome run(const std::string& script, const std::string& commands) {
    folder_.write("program.sh", "note() { echo $1 >> pids; }; note $$; touch $TMPDIR/litter\n" + script);
    return run_shell("cd " + folder_.path() + "; export TMPDIR=$PWD/tmp\n" + commands);
  }

  Fields check(const std::string& script, const std::string& options = "") {
    const Outcome outcome = run(script, "semo check sierpinski --json " + options + " -- bash program.sh");
    EXPECT_EQ(outcome.exit_code, 1) << outcome.err;
    return json_lines(outcome.out).at(0);
  }

  ScratchFolder folder_;
};

TEST_F(Misbehaving, AnEndlessLoopRunsOutOfCpuTime) {
  const Fields found = check("trap '' TERM INT XCPU; while :; do :; done", "--time-limit 100ms");
  EXPECT_EQ(found.at("verdict"), "time_limit");
  EXPECT_THAT(found.at("detail"), HasSubstr("0.1 s of CPU time"));
}

TEST_F(Misbehaving, TheTimeOfChildrenCounts) {
  EXPECT_EQ(check("while :; do :; done & note $!; wait", "--time-limit 0.1").at("verdict"), "time_limit");
}

TEST_F(Misbehaving, ASleeperRunsOutOfWallTime) {
  const Fields found = check("exec sleep 100 >&- 2>&-", "--time-limit 0.1");
  EXPECT_EQ(found.at("verdict"), "time_limit");
  EXPECT_THAT(found.at("detail"), HasSubstr("asleep"));
}

TEST_F(Misbehaving, AProgramThatStopsItselfRunsOutOfWallTime) {
  EXPECT_EQ(check("kill -STOP $$", "--time-limit 0.1").at("verdict"), "time_limit");
}

TEST_F(Misbehaving, AFloodOnEitherStreamIsTooMuchOutput) {
  EXPECT_EQ(check("exec yes").at("verdict"), "output_limit");
  EXPECT_EQ(check("exec yes >&2").at("verdict"), "output_limit");
}

TEST_F(Misbehaving, AHogRunsOutOfMemory) {
  const Fields found = check("exec tail /dev/zero", "--memory-limit 16M");
  EXPECT_EQ(found.at("verdict"), "memory_limit");
  EXPECT_THAT(found.at("detail"), HasSubstr("16"));
}

TEST_F(Misbehaving, AChildInASessionOfItsOwnEndsWithTheProgram) {
  EXPECT_EQ(check("(setsid sleep 100 & note $!); echo T1").at("verdict"), "wrong_answer");
}

TEST_F(Misbehaving, TooManyChildrenAreARuntimeError) {
  const Fields found = check("for _ in {1..140}; do sleep 100 & note $!; done; wait");
  EXPECT_EQ(found.at("verdict"), "runtime_error");
  EXPECT_THAT(found.at("detail"), HasSubstr("more than 128 processes"));
}

TEST_F(Misbehaving, AFolderThatItLocksIsRemovedAllTheSame) {
  EXPECT_EQ(check("mkdir -p $TMPDIR/a/b; chmod 0 $TMPDIR/a; exit 3").at("detail"), "It exited with code 3.");
}

TEST_F(Misbehaving, AnInterruptEndsTheCheckByThatSignal) {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    const Outcome outcome = run("setsid sleep 100 & note $!; touch started; wait",
                                "rm -f started; env --default-signal semo check sierpinski -- bash program.sh &\n"
                                "until [ -e started ]; do sleep 0.01; done; kill -" +
                                    std::to_string(number) + " $!; wait $!");
    EXPECT_EQ(outcome.exit_code, 128 + number);
    EXPECT_EQ(outcome.out, "");
  }
}

TEST_F(Misbehaving, ItsOutputCannotSteerTheTerminalOrBreakTheJson) {
  const std::string script = R"(printf '\033[2J"\\\377\0\302\233\r\a!' | tee /dev/stderr)";
  EXPECT_EQ(check(script).at("got"), std::string("\x1b[2J\"\\\uFFFD") + '\0' + "\u009b\r\a!");
  for (const std::string options : {"", "--json"}) {
    const Outcome outcome = run(script, "semo check sierpinski " + options + " -- bash program.sh");
    EXPECT_THAT(outcome.out, HasSubstr("[2J"));
    for (const char* control : {"\x1b", "\xff", "\u009b", "\r", "\a"}) {
      EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr(control)));
    }
  }
}

TEST_F(Misbehaving, ItCannotOpenTheTerminal) {
  const std::string script = "echo around | tr a-z A-Z > /dev/tty";
  EXPECT_THAT(run(script, "script -qec 'TMPDIR=. bash program.sh' /dev/null").out, HasSubstr("AROUND"));
  const std::string report = run(script, "script -qec 'semo check 3158 -- bash program.sh' /dev/null").out;
  EXPECT_THAT(report, HasSubstr("/dev/tty"));
  EXPECT_THAT(report, Not(HasSubstr("AROUND")));
}

TEST(BusyMachineSlow, TimeSpentWaitingForACoreIsNoTimeout) {
  const Outcome outcome = run_shell(R"(
      core=$(sed -n 's/^Cpus_allowed_list:\s*\([0-9]*\).*/\1/p' /proc/self/status)
      taskset -pc $core $$ >&2
      for _ in {1..8}; do setsid timeout 120 sh -c 'while :; do :; done' & done
      trap 'kill $(jobs -p)' EXIT
      semo check sierpinski --json --time-limit 0.2 )" +
                                    judge_fixture("sierpinski/dawdles.c"));
  const Fields found = json_lines(outcome.out).at(0);
  ASSERT_EQ(found.at("verdict"), "wrong_answer");
  EXPECT_GT(std::stoi(found.at("got")), 700) << "the run was not slowed past its wall limit";
}

}  // namespace
}  // namespace semo::test
