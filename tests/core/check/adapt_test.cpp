#include "core/check/languages/adapt.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace semo::test {
namespace {

using testing::HasSubstr;

std::vector<app::Reading> readings(const std::string& path, const std::string& source) {
  std::vector<app::Reading> all = app::readings_of(source, path, *app::toolchain_for(path), "solution");
  for (const app::Reading& reading : all) {
    EXPECT_EQ(std::ranges::count(reading.text, '\n'), std::ranges::count(source, '\n')) << reading.text;
  }
  return all;
}

app::Reading adapted(const std::string& path, const std::string& source) { return readings(path, source).at(0); }

TEST(Adapt, LeavesCommentsAndStringsAlone) {
  for (const auto& [path, source] :
       {std::pair{"a.c", "// int solution(int n, int* t) {\nchar* s = \"int solution(a, b) {\"; int main() {}"},
        {"a.py", "'''\ndef solution(n, tops):\n'''\n# def solution(n, tops):"},
        {"a.java", "/* package a; public class B {} */ class A { char c = '\"'; String s = \"package b;\"; }"}}) {
    const app::Reading reading = adapted(path, source);
    EXPECT_EQ(reading.text, source);
    EXPECT_FALSE(reading.as_function) << source;
    EXPECT_TRUE(reading.changes.empty()) << source;
  }
}

TEST(Adapt, OffersBothReadingsOnlyOfAFunctionThatAlsoReadsInput) {
  EXPECT_EQ(readings("a.py", "def solution(n, tops): pass").size(), 1U);
  EXPECT_EQ(readings("a.py", "def solution(n, tops): pass\ninput()").size(), 2U);
  EXPECT_FALSE(adapted("a.py", "def solution(): input()").as_function);
}

TEST(Adapt, FindsAFunctionAfterAPatternThatHoldsQuotes) {
  EXPECT_TRUE(adapted("a.js", "s.replace(/[`{]/g, a / 2);\nfunction solution(n, tops) {}").as_function);
}

TEST(Adapt, DivertsCallsInsideInterpolatedStrings) {
  EXPECT_THAT(adapted("a.py", "def solution(n, t): pass\nprint(f'{solution(1, [0])}')").text,
              HasSubstr("f'{semoCall(1, [0])}'"));
}

TEST(Adapt, RootsARelativePathToStdin) {
  EXPECT_EQ(adapted("a.js", "f('./dev/stdin', `dev/stdin`, \"../../dev/stdin\", '/dev/stdin', 'my/dev/stdin')").text,
            "f('/dev/stdin', `/dev/stdin`, \"/dev/stdin\", '/dev/stdin', 'my/dev/stdin')");
}

TEST(Adapt, NamesTheClassAsTheJvmDoes) {
  const std::string method = "int solution(int n, int[] tops) {}";
  EXPECT_EQ(adapted("a.java", "package\n가.나;class A { " + method + " class Solution { " + method + " } }").owner,
            "A$Solution");
  EXPECT_EQ(adapted("a.java", "package p.q; import static p.q.A.*; class A { " + method + " }").owner, "p.q.A");
  EXPECT_EQ(adapted("a.kt", "class A { companion object { @JvmStatic fun main(a: Array<String>) {} } }").owner, "A");
  EXPECT_EQ(adapted("a.kt", "fun main() {}").owner, "MainKt");
}

TEST(Adapt, KeepsTheLinesOfWhatItBlanks) {
  EXPECT_EQ(adapted("a.kt", "package `a\\\nb`\nfun main() {}").text, "           \n  \nfun main() {}");
}

TEST(Adapt, DropsOnlyTheImportsThatNothingUses) {
  const std::string text = adapted("a.java", "import a.Used; import a.Idle; import b.*; class A { Used u; }").text;
  EXPECT_EQ(text, "import a.Used;                import b.*; class A { Used u; }");
}

TEST(Adapt, StartsPythonWithoutSiteOnlyIfNothingNeedsIt) {
  for (const char* source : {"import sys, math\na, b = 1, 2\nsys.exit()", "from collections import deque, Counter"}) {
    EXPECT_EQ(adapted("a.py", source).shortcut, "-S") << source;
  }
  for (const char* source : {"exit(0)", "import numpy", "import sys, numpy", "from sympy import a",
                             "import sys, \\\n numpy", "if a: import numpy", "yield from string\nimport numpy"}) {
    EXPECT_EQ(adapted("a.py", source).shortcut, "") << source;
  }
}

}  // namespace
}  // namespace semo::test
