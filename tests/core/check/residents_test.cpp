// A resident must give the verdict that a process for each case would.

#include <gmock/gmock.h>

#include "tests/core/check/support.hpp"

namespace semo::test {
namespace {

// The problem is to print the number that is read, from 1 to 6.
Fields echo_checked(const std::string& name, const std::string& source, const std::string& option = "--seed=0") {
  const ScratchFolder folder;
  for (const char* number : {"1", "2", "3", "4", "5", "6"}) {
    for (const char* ending : {".in", ".out"}) folder.write(std::string("p/") + number + ending, number);
  }
  return checked({"--problem", folder.path("p"), folder.write(name, source), "--threads=1", option});
}

std::string java_main(const std::string& body) {
  return "public class Main { static int calls; public static void main(String[] words) throws Exception { "
         "int n = System.in.read() - '0'; ++calls; " +
         body + " } }";
}

TEST(Residents, StartEachCaseOfPythonAfresh) {
  const std::string counting = "import math\nn = int(input())\nmath.calls = getattr(math, 'calls', 0) + 1\n";
  EXPECT_EQ(echo_checked("a.py", counting + "print(n * math.calls)").at("verdict"), "accepted");
  EXPECT_EQ(echo_checked("a.py", counting + "print(math.calls)").at("input"), "2\n");
}

TEST(Residents, LetNoFailureOfPythonThrough) {
  const std::string right = "n = int(input())\nprint(n)\nif n == 5: ";
  EXPECT_EQ(echo_checked("a.py", right + "raise SystemExit(3)").at("verdict"), "runtime_error");
  EXPECT_EQ(echo_checked("a.py", right + "b'x' * 90_000_000", "--memory-limit=32M").at("verdict"), "memory_limit");
}

TEST(Residents, BlameNothingThatPassesAlone) {
  const std::string depth = "import sys\nprint(input() if sys._getframe().f_back is None else 0)";
  EXPECT_EQ(echo_checked("a.py", depth).at("verdict"), "accepted");
}

TEST(ResidentsSlow, StartEachCaseOfJavaAfreshAndLoseWhatIsNotFlushed) {
  EXPECT_EQ(echo_checked("Main.java", java_main("System.out.println(n * calls);")).at("verdict"), "accepted");
  EXPECT_EQ(echo_checked("Main.java", java_main("System.out.println(calls);")).at("input"), "2\n");
  EXPECT_EQ(echo_checked("Main.java", java_main("System.out.write('0' + n);")).at("verdict"), "wrong_answer");
  EXPECT_EQ(echo_checked("Main.java", java_main("System.out.println(n); while (n == 5) calls++;"), "--time-limit=1")
                .at("verdict"),
            "time_limit");
}

TEST(PyPySlow, IsChosenByAnOptionOrByTheFirstLine) {
  const std::string source = "import sys\nprint(input() if sys.implementation.name == 'pypy' else 0)";
  EXPECT_EQ(echo_checked("a.py", source).at("verdict"), "wrong_answer");
  EXPECT_EQ(echo_checked("a.py", source, "--pypy").at("verdict"), "accepted");
  EXPECT_EQ(echo_checked("a.py", "#!/usr/bin/env pypy3\n" + source).at("verdict"), "accepted");
}

}  // namespace
}  // namespace semo::test
