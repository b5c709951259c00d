#include <gmock/gmock.h>

#include "core/problems/graph/families.hpp"
#include "src/kernel/random.hpp"
#include "tests/support/program.hpp"

namespace semo::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

Outcome solve_words(const std::string& words, const std::string& input = "") {
  return run_semo(split("solve " + words, ' '), input);
}

std::string replaced_all(std::string text, const std::string& old, const std::string& fresh) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size())
    text.replace(at, old.size(), fresh);
  return text;
}

TEST(SolveGraph, GivesThePublishedValues) {
  const auto rows = table_rows("tests/cases/graphs.tsv");
  ASSERT_GT(rows.size(), 40U);
  for (const auto& row : rows) {
    const std::string& input = row[2];
    const std::string text = input.starts_with("graphs/") ? contents_of(source_path("tests/cases/" + input))
                                                          : replaced_all(input, "\\n", "\n");
    std::string expected = row[4];
    if (row[3].find("--probabilities") != std::string::npos) {
      expected = replaced_all(replaced_all(replaced_all(expected, " ", "\n"), "-", " "), "=", " ");
    }
    EXPECT_EQ(solve_words(row[1] + " " + row[3], text).out, expected + "\n") << row[0];
  }
}

TEST(SolveGraph, FamiliesAreThePublishedGraphsAndKnowTheirSizes) {
  // OEIS A270247, A287428, A033530, A045310, A000085 and A292968.
  EXPECT_EQ(solve_words("graph torus 6 6").out, "23079663560\n");
  EXPECT_EQ(solve_words("graph cylinder 5 5").out, "6974078\n");
  EXPECT_EQ(solve_words("graph box 3 3 3").out, "49793133\n");
  EXPECT_EQ(solve_words("graph cube 5").out, "13803794944\n");
  EXPECT_EQ(solve_words("graph complete 0..5").out, "0 1\n1 1\n2 2\n3 4\n4 10\n5 26\n");
  EXPECT_EQ(solve_words("graph gasket 0..3").out, "0 4\n1 27\n2 10054\n3 499058851840\n");
  EXPECT_EQ(solve_words("graph torus 2 2").out, "7\n");
  for (const app::ShapeKind& kind : app::graph_families()) {
    for (app::Sizes sizes : {app::Sizes{3, 5, 4}, {0, 2, 3}, {4, 0, 1}, {1, 2, 1}}) {
      sizes.resize(kind.size_count());
      const app::SizedShape shape{&kind, sizes, std::nullopt};
      EXPECT_EQ(shape.cells(), static_cast<double>(shape.build()->size())) << shape.text();
      EXPECT_GE(shape.bulk(), shape.build()->bulk()) << shape.text();
    }
  }
}

TEST(SolveGraph, WeightsGoWithEveryQuestion) {
  const std::string path = "a b 1/2\nb c -3\nc d 0.25\n";
  EXPECT_EQ(solve_words("graph", path).out, "-9/8\n");
  EXPECT_EQ(solve_words("graph --by-pairs --json", path).out,
            R"({"problem":"graph","count":"-9/8","modulus":null,"by_pairs":["1","-9/4","1/8"]})"
            "\n");
  EXPECT_EQ(solve_words("graph --factor", path).out, "-9/8 = 2^-3 * 3^2 * (-1)\n");
  EXPECT_EQ(solve_words("graph --mod 7", path).out, "5\n");
  EXPECT_THAT(solve_words("graph --mod 10", path).err, HasSubstr("shares the factor 2"));
  EXPECT_EQ(solve_words("graph --probabilities", path).out, "a b -5/9\nb c 8/3\nc d -1/3\n");
  EXPECT_EQ(solve_words("graph --probabilities --multi --json", "a b\nb a 2").out,
            R"({"problem":"graph","probabilities":[["a","b","1/4"],["b","a","1/2"]]})"
            "\n");
  EXPECT_THAT(solve_words("graph --probabilities", "a b -1").err, HasSubstr("the weights cancel"));
}

TEST(SolveGraph, LabelsStayOneWordAndCannotSteerATerminal) {
  EXPECT_EQ(solve_words("graph --probabilities", "New York,\x1b[2J").out, "\"New York\" \"\\u001b[2J\" 1/2\n");
}

TEST(SolveGraph, ARegionHasTheProbabilitiesOfItsGraph) {
  for (const std::string options : {" --probabilities", " --probabilities --pairs-only"}) {
    const Outcome region = solve_words("region rectangle 3 4" + options);
    EXPECT_EQ(split(region.out, '\n').size(), 17U);
    EXPECT_EQ(region.out, solve_words("graph box 1 3 4" + options).out);
  }
  EXPECT_THAT(solve_words("region square 3 --probabilities --pairs-only").err, HasSubstr("the colours are unequal"));
}

TEST(SolveGraph, ShardsAddUpWithSignsAndFractions) {
  const ScratchFolder folder;
  std::string edges;
  for (int from = 0; from < 12; ++from) {
    for (int to = 0; to < from; ++to)
      edges += app::formatted("{} {} {}/{}\n", from, to, from * to % 7 - 4, 1 + (from + to) % 3);
  }
  for (const std::string options : {" --by-pairs", " --pairs-only", " --mod 1000003"}) {
    std::vector<std::string> merge{"merge"};
    for (const std::string index : {"1", "2", "3"}) {
      merge.push_back(folder.path(options.substr(3, 3) + index));
      const std::string shard = "graph --shard " + index + "/3 -o " + merge.back();
      ASSERT_EQ(solve_words(shard + options, edges).exit_code, 0);
    }
    EXPECT_EQ(run_semo(merge).out, solve_words("graph" + options, edges).out);
    EXPECT_THAT(solve_words("graph --shard 1/3 -o " + merge[1] + options, edges + "0 12\n1 13").err,
                HasSubstr("other work"));
  }
}

TEST(SolveMany, KeepsTheLinesAlignedAroundABadRecord) {
  const Outcome outcome = solve_words("graph --pairs-only", "C~!\nC~\n\nBw\nC\nIheA@GUAo\n");
  EXPECT_THAT(split(outcome.out, '\n'),
              ElementsAre(StartsWith("error: stdin:1:3: "), "3", "0", StartsWith("error: stdin:5:2: "), "6"));
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("2 of 5"));
  EXPECT_EQ(solve_words("graph --probabilities", "A_\n@\nBW\n").out, "0 1 1/2\n\n0 2 1/3, 1 2 1/3\n");
}

TEST(SolveMany, ARecordThatIsTooLargeIsRefusedAlone) {
  kernel::Random random(1);
  std::string dense = "~?@G";  // 72 vertices.
  while (dense.size() < 4 + 72 * 71 / 12) dense += static_cast<char>('?' + random.below(64));
  const Outcome outcome = solve_words("graph", "A_\n" + dense + "\nBw\n");
  EXPECT_THAT(split(outcome.out, '\n'), ElementsAre("2", StartsWith("error: line 2: "), "4"));
  EXPECT_EQ(outcome.exit_code, 3);
}

TEST(SolveMany, AnswersComeInOrderOnAnyNumberOfThreads) {
  std::string paths;
  std::string expected;
  for (int record = 0; record < 3000; ++record) {
    const int length = 1 + record * 7 % 23;
    std::uint64_t counts[] = {1, 1};
    paths += app::formatted("p edge {} {}\n", length, length - 1);
    for (int vertex = 1; vertex < length; ++vertex) {
      paths += app::formatted("e {} {}\n", vertex, vertex + 1);
      counts[0] = std::exchange(counts[1], counts[0] + counts[1]);
    }
    expected += std::to_string(counts[1]) + "\n";
  }
  for (const std::string threads : {"1", "4"})
    EXPECT_TRUE(solve_words("graph --threads " + threads, paths).out == expected);
}

TEST(SolveMany, AnswersBeforeItsInputEnds) {
  for (const std::string run : {"graph A_", "molecule CC"}) {
    const Outcome outcome = run_shell("set -- " + run + R"(; coproc semo solve "$1"
      printf '%s\n' "$2" "$2" >&"${COPROC[1]}"
      for turn in 1 2 3; do read -r -t 60 line <&"${COPROC[0]}" && echo "$line"; echo "$2" >&"${COPROC[1]}"; done)");
    EXPECT_EQ(outcome.out, "2\n2\n2\n") << run;
  }
}

TEST(Recurrence, IsPrintedWithItsStartAndItsGeneratingFunction) {
  EXPECT_THAT(split(solve_words("region rectangle 2 n --recurrence").out, '\n'),
              ElementsAre("3 1 -1", StartsWith("from n = 3; proven"), "(1 - x)/(1 - 3*x - x^2 + x^3)"));
  EXPECT_THAT(solve_words("region rectangle n 2 --recurrence --pairs-only --json").out,
              StartsWith(R"({"problem":"region","recurrence":["1","1"],"holds_from":2,)"));
  EXPECT_THAT(solve_words("region hexagon 1 1 n --recurrence --pairs-only").out,
              StartsWith("2 -1\nfrom n = 2; a guess"));
}

TEST(Recurrence, EachStripStartsWithTheCountsOfItsFamily) {
  for (const std::string family :
       {"region rectangle n 3", "region parallelogram n 2", "region parallelogram 3 n", "graph cylinder 4 n",
        "graph cylinder n 3", "graph torus 3 n", "graph torus n 2", "graph box 2 n 2"}) {
    const bool is_closed = family.find("torus") != std::string::npos || family.find("cylinder n") != std::string::npos;
    std::string initial;
    for (const std::string& line :
         split(solve_words(replaced_all(family, " n", is_closed ? " 3..5" : " 0..2")).out, '\n')) {
      initial += (initial.empty() ? "\"" : ",\"") + split(line, ' ').at(1) + "\"";
    }
    EXPECT_THAT(solve_words(family + " --recurrence --json").out, HasSubstr("\"initial\":[" + initial)) << family;
  }
}

TEST(Recurrence, GivesFarTerms) {
  // A shard is always swept.
  const ScratchFolder folder;
  const std::string strip = "region rectangle 3 20000 --mod 1000003";
  ASSERT_EQ(solve_words(strip + " --shard 1/1 -o " + folder.path("all")).exit_code, 0);
  EXPECT_THAT(solve_words(strip + " --plan").out, HasSubstr("recurrence"));
  EXPECT_EQ(solve_words(strip).out, run_semo({"merge", folder.path("all")}).out);
  // The Fibonacci numbers repeat modulo 10 with period 60.
  EXPECT_EQ(solve_words("region rectangle 2 6e17..6e17+1 --pairs-only --mod 10").out,
            "600000000000000000 1\n600000000000000001 1\n");
}

TEST(StripRange, GivesTheTermsThatAreCountedAloneByTheMethodThatItPlans) {
  const std::vector<std::tuple<std::string, int, int, std::string>> ranges{
      {"region rectangle 2 N --mod 7", 1, 20'000, "recurrence"},
      {"region parallelogram N 3", 0, 300, "recurrence"},
      {"graph torus 3 N --mod 1000", 1, 2000, "recurrence"},
      {"region rectangle N 10^15 --mod 1000", 1, 4, "recurrence"},
      {"graph cylinder 10 N", 1, 60, "one-pass"},
      {"graph cylinder N 6 --mod 10", 2, 200, "one-pass"},
      {"region rectangle N 20 --pairs-only", 1, 60, "one-pass"},
      {"region rectangle 100 N --pairs-only --mod 1000000007", 1, 500, "one-pass"},
      {"region parallelogram N 70 --pairs-only --mod 1000", 1, 300, "one-pass"},
      {"graph cylinder 66 N --pairs-only --mod 1000000007", 1, 100, "one-pass"}};
  for (const auto& [words, first, last, method] : ranges) {
    const std::string range = replaced_all(words, "N", std::to_string(first) + ".." + std::to_string(last));
    EXPECT_THAT(solve_words(range + " --plan").out, HasSubstr(method)) << range;
    const std::vector<std::string> lines = split(solve_words(range).out, '\n');
    ASSERT_EQ(lines.size(), last - first + 1) << range;
    for (const int n : {first, first + 2, last}) {
      EXPECT_EQ(lines.at(static_cast<std::size_t>(n - first)) + "\n",
                std::to_string(n) + " " + solve_words(replaced_all(words, "N", std::to_string(n))).out)
          << range;
    }
  }
}

TEST(FarTerm, TooLargeToBuildAndTooWideForARecurrenceIsCountedInOnePass) {
  // Kasteleyn's product formula, evaluated modulo the prime with PARI/GP.
  const std::string strip = "region rectangle 80 60000 --pairs-only --mod 1000000007";
  EXPECT_THAT(solve_words(strip + " --plan").out, HasSubstr("one-pass"));
  EXPECT_EQ(solve_words(strip).out, "439842181\n");
}

TEST(StripRange, SaysWhyItsFirstTermsAreZeroAndThenThatTheRestAre) {
  const Outcome outcome = solve_words("region rectangle 3 1..5000 --pairs-only --mod 3");
  EXPECT_THAT(outcome.out, StartsWith("1 0\n2 0\n3 0\n4 2\n"));
  EXPECT_THAT(outcome.err, StartsWith("semo: rectangle 3 1: pairs alone cannot tile it"));
  EXPECT_THAT(outcome.err, testing::Not(HasSubstr("rectangle 3 2:")));
  EXPECT_THAT(outcome.err, testing::EndsWith("each term with an odd number of cells is 0\n"));
}

TEST(SolveGraph, RefusesWhatMakesNoSenseOrCannotFit) {
  const std::vector<std::tuple<std::string, int, std::string>> refusals{
      {"graph torus 4 n", 2, "goes only with --recurrence"},
      {"graph torus 4 4 --recurrence", 2, "n for one size"},
      {"graph torus n n --recurrence", 2, "only one size"},
      {"graph torus 4 3..5 --probabilities", 2, "one size"},
      {"graph torus 4 4 --probabilities --mod 7", 2, "cannot go together"},
      {"graph A_ Bw --plan", 2, "has several"},
      {"graph A_ --input smiles", 2, "--input cannot be"},
      {"graph c60.edges", 2, "-f c60.edges"},
      {"region c1ccccc1", 2, "give it to molecule"},
      {"region torus 4 4", 2, "give it to graph"},
      {"region rectangle 4 10^18", 3, "--mod M reaches any length"},
      {"region rectangle 4 10^30 --mod 7", 3, "the limit is 4000000"},
      {"region rectangle 40 n --recurrence", 3, "n would fit"},
      {"graph complete 100000", 3, "edges, and the limit"},
      {"graph cube 10^9", 3, "vertices, and the limit"}};
  for (const auto& [words, exit_code, cause] : refusals) {
    const Outcome outcome = solve_words(words);
    EXPECT_EQ(outcome.exit_code, exit_code) << words;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << words;
    EXPECT_EQ(outcome.out, "") << words;
  }
}

// The advice comes from planning many smaller ones.
TEST(SolveGraphSlow, ARefusalNamesAMemberOfTheFamilyThatWouldFit) {
  const Outcome outcome = solve_words("graph torus 40 40");
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.err, testing::ContainsRegex("torus [0-9]+ [0-9]+ would fit"));
  EXPECT_EQ(outcome.out, "");
}

}  // namespace
}  // namespace semo::test
