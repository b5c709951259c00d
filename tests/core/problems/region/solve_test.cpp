#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace semo::test {
namespace {

using testing::HasSubstr;

Outcome solve_region(const std::string& words, const std::string& input = "") {
  return run_semo(split("solve region " + words, ' '), input);
}

void expect_table(const std::string& table, std::size_t least_rows) {
  const std::vector<std::vector<std::string>> rows = table_rows(table);
  ASSERT_GE(rows.size(), least_rows);
  for (const std::vector<std::string>& row : rows) {
    const Outcome outcome =
        run_shell("cd '" + source_path("tests/cases").string() + "' && semo solve region " + row[0]);
    ASSERT_EQ(outcome.exit_code, 0) << row[0] << ": " << outcome.err;
    std::string values;
    for (const std::string& line : split(outcome.out.substr(0, outcome.out.size() - 1), '\n')) {
      values += (values.empty() ? "" : " ") + (row[1] == "all" ? line : line.substr(line.rfind(' ') + 1));
    }
    EXPECT_EQ(values, row[2]) << row[0];
  }
}

TEST(RegionPublishedSlow, EveryRowHolds) { expect_table("tests/cases/published.tsv", 40); }
TEST(RegionPublished, SequencesFromTheOeisHold) { expect_table("tests/cases/sequences.tsv", 10); }

TEST(SolveRegion, CountsAMountainAsSolveMountainDoes) {
  std::string tops;
  for (int top = 1; top <= 500; ++top) tops += top * top % 7 < 2 ? '1' : '0';
  const Outcome own = run_semo({"solve", "mountain", tops, "--exact"});
  ASSERT_EQ(own.exit_code, 0);
  EXPECT_EQ(solve_region("mountain " + tops).out, own.out);
  EXPECT_EQ(solve_region("mountain 4 [1,1,0,1] --mod 10007").out, "149\n");
}

TEST(SolveRegion, PrintsEachKindOfAnswer) {
  const std::pair<std::string, std::string> answers[] = {
      {"triangle 4 --exact", "2158\n"},
      {"triangle 4 --mod 1000", "158\n"},
      {"triangle 3 --by-rhombi", "1 9 24 18\n"},
      {"triangle 3 --by-pairs --mod 3", "1 0 0 0\n"},
      {"hexagon 3 --rhombi-only", "980\n"},
      {"hexagon 3 --pairs-only --factor", "980 = 2^2 * 5 * 7^2\n"},
      {"square 8 --factor", "179788343101980135 = 3 * 5 * 29 * (413306535866621)\n"},
      {"triangle 3 --by-pairs --factor", "1 = 1\n9 = 3^2\n24 = 2^3 * 3\n18 = 2 * 3^2\n"},
      {"triangle 0..3", "0 1\n1 1\n2 4\n3 52\n"},
      {"rectangle 2 3..4 --pairs-only", "3 3\n4 5\n"},
      {"triangle 1..2 --by-pairs", "1 1\n2 1\n3 3\n"}};
  for (const auto& [words, answer] : answers) {
    const Outcome outcome = solve_region(words);
    EXPECT_EQ(outcome.out + outcome.err, answer) << words;
  }
}

TEST(SolveRegion, KeepsItsJsonKeys) {
  const std::pair<std::string, std::string> answers[] = {
      {"triangle 4", R"("count":"2158","modulus":null)"},
      {"triangle 3 --by-pairs --mod 10", R"("count":"2","modulus":"10","by_pairs":["1","9","4","8"])"},
      {"triangle 3..3", R"("count":"52","modulus":null,"n":3)"},
      {"triangle 3 --factor", R"("count":"52","modulus":null,"factors":{"primes":[["2",2],["13",1]],"cofactor":"1"})"},
      {"X --by-pairs --factor",
       R"("count":"1","modulus":null,"by_pairs":["1"],"factors":[{"primes":[],"cofactor":"1"}])"}};
  for (const auto& [words, fields] : answers) {
    EXPECT_EQ(solve_region(words + " --json --lang ko").out, R"({"problem":"region",)" + fields + "}\n");
  }
  EXPECT_THAT(solve_region("triangle 9 --plan --json --threads 3").out,
              testing::MatchesRegex(R"(\{"problem":"region","method":"[a-z-]+","cells":81,"frontier_bits":[0-9]+,)"
                                    R"("primes":[0-9]+,"slices":[0-9]+,"jobs":[0-9]+,"threads":3,)"
                                    R"("seconds":[0-9.e-]+,"bytes":[0-9.]+\})"
                                    "\n"));
}

TEST(SolveRegion, SaysWhyPairsAloneGiveZero) {
  const std::pair<std::string, std::string> causes[] = {{"triangle 4", "10 triangles point up and 6 down"},
                                                        {"VAV", "1 triangles point up and 2 down"},
                                                        {"square 3 --mod 7", "5 cells are black and 4 white"},
                                                        {"XX.X/...../X", "has no neighbour"},
                                                        {"X..X/XXXX/X..X", "the 2 cells at (row,column) (1,"}};
  for (const auto& [words, cause] : causes) {
    const Outcome outcome = solve_region(words + " --pairs-only");
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(outcome.out, "0\n");
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  const Outcome only_a_remainder = solve_region("hexagon 2 --pairs-only --mod 10");
  EXPECT_EQ(only_a_remainder.out + only_a_remainder.err, "0\n");
}

TEST(SolveRegion, TakesAPictureFromStdinOrAsRows) {
  EXPECT_EQ(run_semo({"solve", "region"}, " A\nAVA\n").out, "4\n");
  EXPECT_EQ(run_semo({"solve", "region", " A", "AVA"}).out, "4\n");
}

TEST(SolveRegion, RefusesBadUsageWithNothingOnStdout) {
  const std::pair<std::string, std::string> faults[] = {{"XXX XXX", "'XXX/XXX'"},
                                                        {"a.vax", "-f a.vax"},
                                                        {"square 2 --by-pairs --pairs-only", "cannot go together"},
                                                        {"square 2 --factor --mod 5", "cannot go together"},
                                                        {"square 2 --mod 0", "--mod takes"},
                                                        {"square 2 -o answer", "-o goes with --shard"},
                                                        {"square 2 --shard 1/2", "needs a file"},
                                                        {"square 2 --shard 1/2 -o -", "needs a file"},
                                                        {"53335111", "as in triangle 4 or benzenoid 55"},
                                                        {"square 2 --shard 0/2 -o part", "--shard takes I/N"},
                                                        {"square 2 --shard 3/2 -o part", "--shard takes I/N"},
                                                        {"square 2 --shard 2 -o part", "--shard takes I/N"},
                                                        {"square 1..2 --shard 1/2 -o part", "not a range"}};
  for (const auto& [words, cause] : faults) {
    const Outcome outcome = solve_region(words);
    EXPECT_EQ(outcome.exit_code, 2) << words;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace semo::test
