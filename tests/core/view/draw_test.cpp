#include "cli/png.hpp"
#include "core/text/unicode.hpp"
#include "core/view/showing.hpp"
#include "core/view/svg.hpp"
#include "core/view/terminal.hpp"
#include "tests/core/view/support.hpp"

namespace semo::test::view {
namespace {

TEST(Draw, AMountainsThreeDirectionsHaveThreeTexturesAndThreeColours) {
  EXPECT_EQ(semo("draw mountain 011 --solution 25").out, R"(Mountain [0,1,1]: solution #25  LRU

           /\    /\
          /  \  /::\
   ______/____\/::::\
  /...../\'''''\::::/\
 /...../  \'''''\::/  \
/____./____\'____\/____\
     L     R     U

:: U: paired up   .. L: paired left   '' R: paired right
)");
  const std::string svg = file_from("draw mountain 011 --solution 25", ".svg");
  // Once in the picture and once in the legend.
  for (const char* kind : {"\"area first\"", "\"area second\"", "\"area third\""})
    EXPECT_EQ(occurrences(svg, kind), 2U);
}

TEST(Draw, ASheetNumbersAllEightTilingsOfTwoFlatTops) {
  const std::string svg = file_from("draw mountain [0,0] --all", ".svg");
  for (const char* title : {"#0  ..<", "#1  .L<", "#2  .R<", "#3  L.<", "#4  LL<", "#5  LR<", "#6  R.<", "#7  RR<"}) {
    EXPECT_TRUE(holds(svg, title));
  }
  EXPECT_EQ(occurrences(svg, "class=\"title\""), 8U);
  // Ten rhombi among the 8 x 5 triangles, and three swatches.
  EXPECT_EQ(occurrences(svg, "<polygon"), 40U - 10U + 3U);
}

TEST(Draw, AWalkStaysAlignedBesideHangul) {
  EXPECT_EQ(semo("draw bridge 세모R 세a네R 모세모b --solution 0 --lang ko").out,
            R"(돌다리 건너기(두루마리 세모R): 해 #0  D1 A3 D4

두루마리  세   모   R

          1    2    3    4
악마     [세]  A    네  [R]
           '--------.    ^
                    v.---'
천사      모   세  [모]  B
)");
  EXPECT_EQ(occurrences(file_from("draw bridge RGS RINGSR GRGGNS --solution 0", ".svg"), "\"arrow ink\""), 2U);
}

TEST(Draw, AGasketNamesTheTriangleItsSupportsAndTheSharedSides) {
  EXPECT_EQ(semo("draw sierpinski T23").out, R"(What T23 leans on

               /\
              /  \
             /    \
            /______\
           /\      /\
          /  \    /  \
         /    \  /    \
        /______\/______\
       /\==============/\
      /  \============/  \
     /    \=== T4 ===/    \
    /______\========/______\
   /\~~~~~~**======/\      /\
  /  \T24~*##*====/  \    /  \
 /    \~~*T23#*==/    \  /    \
/______\*______*/______\/______\

## T23 (given)   ~~ T24 (left side)   == T4 (right side)   ** shared side
)");
  const std::string svg = file_from("draw sierpinski T312", ".svg");
  for (const char* label : {">T312<", ">T314<", ">T34<", ">T4<"}) EXPECT_TRUE(holds(svg, label));
  EXPECT_EQ(occurrences(svg, "\"line ink\""), 3U + 1U);
}

TEST(Draw, ANameOfFiftyDigitsIsAChainOfPanelsWithEveryAnswerInFull) {
  const std::string name = "T3" + repeated("1", 24) + repeated("2", 25);
  const std::string svg = file_from("draw sierpinski " + name, ".svg");
  const std::string text = semo("draw sierpinski " + name).out;
  EXPECT_EQ(occurrences(svg, "class=\"title\""), 17U);
  EXPECT_TRUE(holds(text, "(25) T3"));
  for (const std::string& support : lines_of("solve sierpinski " + name)) {
    EXPECT_TRUE(holds(svg, ">" + support + " ("));
    EXPECT_TRUE(holds(text, " " + support + " ("));
  }
}

TEST(Draw, WrapsALongInstanceAndCutsNoTile) {
  const std::string tops = repeated("110", 20);
  const std::string tiling = lines_of("list mountain " + tops + " --random 1 --seed 5").at(0);
  const std::size_t rhombi = tiling.size() - occurrences(tiling, ".");
  const std::string mountain = "draw mountain " + tops + " --random --seed 5";
  EXPECT_EQ(occurrences(file_from(mountain, ".svg"), "<polygon"), 121 + 40 - rhombi + 4);
  const std::string stones = repeated("RINGS", 20);
  const std::string bridge = "draw bridge RINGSRINGS " + stones + " " + stones + " --random --seed 1";
  for (const std::string& command : {mountain, bridge}) {
    const std::vector<std::string> lines = lines_of(command);
    EXPECT_GT(lines.size(), 20U);
    for (const std::string& line : lines) EXPECT_LE(line.size(), 80U);
  }
}

TEST(Draw, RefusesWhatIsTooLargeWithWhatWouldFit) {
  EXPECT_TRUE(only_says(semo("draw mountain " + repeated("1", 2001)), 3, "at most 2000 tops"));
  EXPECT_TRUE(only_says(semo("draw sierpinski T" + repeated("1", 301)), 3, "at most 300 digits"));
  EXPECT_TRUE(only_says(semo("draw bridge R " + repeated("R", 1001) + " " + repeated("R", 1001)), 3, "at most 1000"));
  EXPECT_TRUE(only_says(semo("draw mountain 111111 --all"), 3, "at most 1000 solutions, and there are 2911"));
}

TEST(Draw, RandomTakesNoValueAndPicksWhatListPicks) {
  const std::string line = lines_of("list mountain 1101 --random 1 --seed 7").at(0);
  for (const char* command : {"draw mountain 1101 --random --seed 7", "--seed 7 draw --random mountain 1101"}) {
    EXPECT_TRUE(lines_of(command).at(0).ends_with("  " + line)) << command;
  }
  EXPECT_TRUE(only_says(semo("draw mountain 11 --random --all"), 2, "--all"));
}

TEST(Draw, JsonKeysAreFixed) {
  EXPECT_TRUE(
      semo("draw mountain [0] --json")
          .out.starts_with(R"({"problem":"mountain","index":null,"solution":null,"file":null,"text":"Mountain [0]\n)"));
  const ScratchFolder folder;
  EXPECT_EQ(
      semo("draw mountain [0] --solution 2 --json -o " + folder.path("a.svg")).out,
      R"({"problem":"mountain","index":"2","solution":"R","file":")" + folder.path("a.svg") + "\",\"text\":null}\n");
}

TEST(Draw, ManyTilesBecomeFewPaths) {
  const std::string svg = file_from("draw region hexagon 20 --pairs-only --solution 0", ".svg");
  EXPECT_EQ(occurrences(svg, "zM") + occurrences(svg, "z\""), 3U * 20U * 20U);
  EXPECT_LT(svg.size(), 50'000U);
}

TEST(Sketch, ColourReplacesTextureAndEndsWithItsLine) {
  app::Sketch sketch;
  sketch.write(0, 0, "세a");
  sketch.shade(0, 3, ':', app::Role::first);
  sketch.put(1, 3, '|');
  EXPECT_EQ(sketch.text(false), "세a:\n   |\n");
  EXPECT_EQ(sketch.text(true), "세a\x1b[38;5;16;48;5;214m \x1b[0m\n   |\n");
}

TEST(Sketch, ASmallPictureIsGivenOnlyWhereItFits) {
  const auto picture = [](const std::string& text, std::size_t columns) {
    return app::small_picture(*app::find_problem("mountain"), text, app::Language::english, columns, false);
  };
  EXPECT_EQ(picture("1\n0\n", 80), "   ______\n  /\\    /\\\n /  \\  /  \\\n/____\\/____\\\n     0\n");
  EXPECT_EQ(picture(repeated("1", 200), 80), std::nullopt);
  EXPECT_EQ(picture("no instance", 80), std::nullopt);
  EXPECT_EQ(picture("1\n0\n", 3), std::nullopt);
}

TEST(Scene, TextStaysTextInSvgAndOnATerminal) {
  const app::Message text = app::verbatim("</text><a b=\"c\">&\x1b[2J\xff");
  app::Scene scene{text, {{.title = text, .width = 9, .height = 9, .shapes = {app::label({}, text, 9)}}}};
  scene.legend.push_back({app::Role::first, text, ':'});
  const app::Image image = app::render_svg(scene, app::Language::korean);
  EXPECT_EQ(occurrences(image.svg, R"(&lt;/text&gt;&lt;a b=&quot;c&quot;&gt;&amp;\x1b[2J\xff)"), 5U);
  EXPECT_TRUE(app::render_png(image, {}).starts_with("\x89PNG"));
  const std::string shown = app::lay_out(scene, {app::View::Medium::terminal}).text(false);
  EXPECT_EQ(occurrences(shown, R"(&\x1b[2J\xff)"), 3U);
}

}  // namespace
}  // namespace semo::test::view
