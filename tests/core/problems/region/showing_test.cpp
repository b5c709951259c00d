#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "tests/naive/region_lines.hpp"
#include "tests/support/program.hpp"

namespace semo::test {
namespace {

using testing::HasSubstr;

constexpr const char* hexagon_with_a_hole = "..AVAVA/.AVAVAVA/AVAV.VAVA/VAVAVAVAV/.VAVAVAV";
constexpr const char* island_in_a_hole = "XXXXXX/X....X/X.XX.X/X.XX.X/X....X/XXXXXX";

std::string shown(const std::string& words) {
  const Outcome outcome = run_semo(split(words, ' '));
  EXPECT_EQ(outcome.exit_code, 0) << words << ": " << outcome.err;
  return outcome.out;
}

std::vector<std::string> listed_tilings(const std::string& words) {
  const std::string out = shown("list region " + words);
  return out.empty() ? std::vector<std::string>() : split(out.substr(0, out.size() - 1), '\n');
}

std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

TEST(ListRegion, EqualsSortedEnumerationFromAnyStart) {
  const std::pair<std::string, bool> regions[] = {
      {"..A/.AVA/AVAVA", false}, {"X<X/X.X/XAX", false}, {hexagon_with_a_hole, true}, {island_in_a_hole, true}};
  for (const auto& [picture, pairs_only] : regions) {
    const std::vector<std::string> all = naive::tiling_lines(naive::grid_of_picture(picture), pairs_only);
    const std::string words = picture + (pairs_only ? " --pairs-only" : "");
    EXPECT_EQ(listed_tilings(words + " --limit all"), all);
    EXPECT_EQ(listed_tilings(words + " --skip " + std::to_string(all.size() - 2)),
              std::vector(all.end() - 2, all.end()));
    EXPECT_THAT(listed_tilings(words + " --skip " + std::to_string(all.size())), testing::IsEmpty());
    EXPECT_THAT(shown("draw region " + words + " --json --solution 3"),
                HasSubstr(R"("index":"3","solution":")" + all[3] + '"'));
  }
}

TEST(ListRegion, SkipsPastSixtyFourBits) {
  // The Aztec diamond of order 12 has 2^78 tilings. The last is the only one with no flat domino.
  const std::vector<std::string> last = listed_tilings("aztec 12 --pairs-only --skip 2^78-1");
  ASSERT_EQ(last.size(), 1);
  EXPECT_EQ(occurrences(last[0], "v"), 12 * 13);
}

TEST(ListRegion, SaysOnceWhyThereIsNothing) {
  for (const std::string rest : {"list", "list --random 2", "draw --solution 0", "draw --random", "draw --all"}) {
    const Outcome outcome =
        run_semo(split(rest.substr(0, 4) + " region triangle 3 --pairs-only" + rest.substr(4), ' '));
    EXPECT_EQ(outcome.exit_code, rest.starts_with("list") ? 0 : 2) << rest;
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(occurrences(outcome.err, "6 triangles point up and 3 down"), 1) << rest;
  }
}

// Flips never reach two of these 54.
TEST(ListRegion, DrawsEveryTilingAroundAHoleEquallyOften) {
  constexpr int each = 100;
  std::map<std::string, int> seen;
  for (const std::string& line : naive::tiling_lines(naive::grid_of_picture(hexagon_with_a_hole), true)) seen[line] = 0;
  for (const std::string& line :
       listed_tilings(hexagon_with_a_hole + std::string(" --pairs-only --random 5400 --seed 7"))) {
    ++seen[line];
  }
  ASSERT_EQ(seen.size(), 54);
  for (const auto& [line, times] : seen) EXPECT_NEAR(times, each, 4 * std::sqrt(each)) << line;
}

// Later releases must give the same.
TEST(ListRegion, KeepsItsSeededOutput) {
  EXPECT_EQ(shown("list region hexagon 2 --pairs-only --random 2 --seed 1"),
            ".v><><./v^><v></^><v^></.><^><.\n.><><v./v><><^v/^v><><^/.^><><.\n");
  EXPECT_EQ(shown("list region square 4 --random 2 --seed 1"), "><></><oo/o><v/o><^\nvovo/^v^o/o^oo/oooo\n");
  EXPECT_EQ(shown("list region square 4 --random 1 --seed 1 --json"),
            R"({"problem":"region","index":null,"solution":"><></><oo/o><v/o><^"})"
            "\n");
  EXPECT_THAT(shown("draw region square 4 --random --seed 1 --json"), HasSubstr("><></><oo/o><v/o><^"));
  // This one is large enough that any change to the dissection shows.
  EXPECT_EQ(run_shell("semo list region hexagon 12 --pairs-only --random 1 --seed 1 | md5sum").out,
            "f051500b66c25f4aaed007e870a35c8c  -\n");
}

TEST(DrawRegion, ShowsSquaresWithTheirWallsAndHoles) {
  EXPECT_THAT(shown("draw region X<X/X.X/XXX --solution 1"), HasSubstr(R"(
+---+---+---+
|   #   |   |
+---+---+---+
|   | x |   |
+---+---+---+
|   |.......|
+---+---+---+
)"));
}

TEST(DrawRegion, ShowsAlternatingLettersAsTriangles) {
  EXPECT_THAT(shown("draw region .A/A.A --solution 0"), HasSubstr(R"(
     /\
    /  \
   /____\
  /\    /\
 /  \xx/  \
/____\/____\
)"));
}

TEST(DrawRegion, AnSvgHasAShapeForEachTileAndALineForEachWall) {
  const ScratchFolder folder;
  shown("draw region benzenoid 53335111 --pairs-only --solution 0 -o " + folder.path("helicene.svg"));
  const std::string svg = contents_of(folder.path("helicene.svg"));
  EXPECT_EQ(occurrences(svg, "<polygon"), 11 + 3);  // and the legend's three
  EXPECT_EQ(occurrences(svg, "<polyline"), 1);
}

TEST(DrawRegionSlow, ARandomHexagonOfFortyHasFrozenCorners) {
  const ScratchFolder folder;
  const std::string json =
      shown("draw region hexagon 40 --pairs-only --random --seed 1 --json -o " + folder.path("h.png"));
  EXPECT_THAT(contents_of(folder.path("h.png")), testing::StartsWith("\x89PNG"));
  const std::vector<std::string> rows = split(json.substr(json.find("....")), '/');
  ASSERT_GE(rows.size(), 80);
  EXPECT_THAT(rows[0], HasSubstr(".><><><><><><><><"));
  EXPECT_THAT(rows[39], testing::StartsWith("v^v^v^v^"));
  EXPECT_THAT(rows[39].substr(50, 60), testing::AllOf(HasSubstr("><"), HasSubstr("v"), HasSubstr("^")));
}

}  // namespace
}  // namespace semo::test
