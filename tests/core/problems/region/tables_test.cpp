// The b-files in data/. Their long terms are checked by data/make; here, all that is quick.

#include <gmpxx.h>
#include <gtest/gtest.h>

#include <numeric>

#include "tests/support/program.hpp"

namespace semo::test {
namespace {

using Terms = std::vector<mpz_class>;

std::string table_path(const std::string& name) { return source_path("data/triangle-" + name + ".txt"); }

Terms terms_of(const std::string& name) {
  Terms terms;
  for (const std::vector<std::string>& line : table_rows("data/triangle-" + name + ".txt")) {
    const std::vector<std::string> words = split(line.at(0), ' ');
    terms.emplace_back(words.at(1));
    EXPECT_EQ(words[0], std::to_string(terms.size()));
  }
  return terms;
}

/// By side, from 1.
std::vector<Terms> triangle_rows() {
  std::vector<Terms> rows(1);
  for (const mpz_class& term : terms_of("rows")) {
    if (rows.back().size() > rows.size() * (rows.size() - 1) / 2) rows.emplace_back();
    rows.back().push_back(term);
  }
  return rows;
}

Outcome run_tables(std::vector<std::string> words, const std::string& input = "") {
  words.insert(words.begin(), std::filesystem::path(program_path()).replace_filename("triangle_tables"));
  return run_command(words, input);
}

std::string first_lines(const std::string& name, int count) {
  return run_shell("grep -v '^#' '" + table_path(name) + "' | head -n " + std::to_string(count)).out;
}

TEST(TriangleTables, HoldEveryKnownValue) {
  const std::vector<Terms> rows = triangle_rows();
  const Terms totals = terms_of("totals");
  std::size_t compared = 0;
  for (const std::vector<std::string>& known : table_rows("tests/cases/published.tsv")) {
    const std::vector<std::string> words = split(known[0], ' ');
    if (words[0] != "triangle") continue;
    const std::size_t index = std::stoul(words[1]) - 1;
    Terms listed = words.size() == 2 ? Terms{totals.at(index)} : rows.at(index);
    if (known[1] == "last") listed = {listed.back()};
    const std::vector<std::string> values = split(known[2], ' ');
    EXPECT_EQ(listed, Terms(values.begin(), values.end())) << known[0];
    ++compared;
  }
  EXPECT_GE(compared, 12U);
  // The last term that OEIS A122722 lists.
  EXPECT_EQ(terms_of("last-column").at(15) * mpz_class::factorial(16),
            mpz_class("289015112280462271460535463614055526400000"));
}

TEST(TriangleTables, AgreeWithEachOtherAndWithTheFormulasOfA273464) {
  const std::vector<Terms> rows = triangle_rows();
  const Terms totals = terms_of("totals");
  const Terms last_column = terms_of("last-column");
  ASSERT_GE(rows.size(), 26U);
  ASSERT_GE(totals.size(), 35U);
  ASSERT_GE(last_column.size(), 35U);
  for (std::size_t side = 1; side <= rows.size(); ++side) {
    const Terms& row = rows[side - 1];
    EXPECT_EQ(std::accumulate(row.begin(), row.end(), mpz_class()), totals.at(side - 1)) << side;
    EXPECT_EQ(row.back(), last_column.at(side - 1)) << side;
    if (side < 3) continue;
    const auto n = static_cast<long>(side);
    EXPECT_EQ(row[2] * 8, 3 * (n - 1) * (n - 2) * (3 * n * n + 3 * n - 4)) << side;
    EXPECT_EQ(row[3] * 16, (n - 2) * (((((9 * n - 9) * n - 81) * n + 81) * n + 160) * n - 192)) << side;
  }
}

TEST(TriangleTables, StartWithWhatTheProgramsPrint) {
  EXPECT_EQ(run_semo({"solve", "region", "triangle", "1..15", "--by-pairs"}).out, first_lines("rows", 575));
  EXPECT_EQ(run_semo({"solve", "region", "triangle", "1..22"}).out, first_lines("totals", 22));
  EXPECT_EQ(run_tables({"last-column", "22"}).out, terms_of("last-column").at(21).get_str() + "\n");
}

TEST(TriangleTables, TheSecondPlanAcceptsThemAndCatchesOneWrongDigit) {
  for (const auto& [name, lines] : {std::pair("rows", 298), {"totals", 12}, {"last-column", 12}}) {
    std::string text = first_lines(name, lines);
    EXPECT_TRUE(run_tables({"check", name}, text).out.ends_with("side 12 agrees with a sweep by rows\n")) << name;
    text[text.size() - 2] ^= 1;
    const Outcome outcome = run_tables({"check", name}, text);
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_EQ(outcome.err, "triangle_tables: side 12 disagrees with the second plan\n");
  }
}

}  // namespace
}  // namespace semo::test
