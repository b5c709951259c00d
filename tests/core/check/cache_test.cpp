#include "platform/cache.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "core/check/languages/headers.hpp"
#include "tests/core/check/support.hpp"

namespace semo::test {
namespace {

namespace fs = std::filesystem;
using Parts = std::vector<std::string>;

std::string key_number(int number) { return app::digest_of({std::to_string(number)}); }

TEST(Cache, KeepsPartsPrivatelyAndTakesADamagedEntryForNone) {
  const ScratchFolder folder;
  const app::Cache cache(folder.path("a/cache"));
  cache.put(key_number(1), {"one", "", "three"});
  EXPECT_EQ(app::Cache(folder.path("a/cache")).get(key_number(1)), (Parts{"one", "", "three"}));
  EXPECT_EQ(fs::status(folder.path("a/cache")).permissions(), fs::perms::owner_all);
  EXPECT_NE(app::digest_of({"a", "b"}), app::digest_of({"ab", ""}));

  const std::string name = "a/cache/entries/" + key_number(1);
  const std::string entry = contents_of(folder.path(name));
  folder.write("a/cache/entries/" + key_number(2), entry);
  EXPECT_FALSE(cache.get(key_number(2)));
  for (std::size_t size = 0; size < entry.size(); ++size) {
    folder.write(name, entry.substr(0, size));
    EXPECT_FALSE(cache.get(key_number(1))) << size;
  }
}

TEST(Cache, DropsWhatWasUsedLongestAgoAndNothingOfOthers) {
  const ScratchFolder folder;
  constexpr std::uint64_t most = 100'000;
  const app::Cache cache(folder.path(), most);
  folder.write("entries/notes.txt", "mine");
  for (int number = 0; number < 100; ++number) {
    cache.put(key_number(number), {std::string(4000, 'x')});
    fs::last_write_time(folder.path("entries/" + key_number(number)),
                        fs::file_time_type::clock::now() - std::chrono::hours(100 - number));
    ASSERT_TRUE(cache.get(key_number(0)));
  }
  std::uint64_t total = 0;
  for (const auto& entry : fs::directory_iterator(folder.path("entries"))) total += entry.file_size();
  EXPECT_LE(total, most);
  EXPECT_FALSE(cache.get(key_number(1)));
  EXPECT_TRUE(cache.get(key_number(99)));
  EXPECT_EQ(contents_of(folder.path("entries/notes.txt")), "mine");
}

TEST(Cache, IsOffWhereItCannotBeMadeOrOthersCanWrite) {
  const ScratchFolder folder;
  EXPECT_FALSE(app::Cache(folder.write("file", "") + "/cache").is_on());
  EXPECT_TRUE(app::Cache(folder.path()).is_on());
  fs::permissions(folder.path(), fs::perms::all);
  EXPECT_FALSE(app::Cache(folder.path()).is_on());
}

TEST(Cache, ShowsAReaderOnlyWholeEntries) {
  const ScratchFolder folder;
  const auto write_and_read = [&](char letter) {
    const app::Cache cache(folder.path());
    for (int round = 0; round < 50; ++round) {
      cache.put(key_number(0), {std::string(50'000, letter)});
      EXPECT_THAT(cache.get(key_number(0)).value_or(Parts{}),
                  testing::ElementsAre(testing::AnyOf(std::string(50'000, 'a'), std::string(50'000, 'b'))));
    }
  };
  const std::jthread other(write_and_read, 'a');
  write_and_read('b');
}

app::Build order_of(const std::string& source) {
  return {.toolchain = app::toolchain_for("a.cpp"),
          .files = {{"main.cpp", source}, {"testlib.h", "#ifndef T\n#define T\n#endif\n"}}};
}

TEST(LeadingHeaders, StopAtAnythingThatCouldChangeThem) {
  const std::pair<std::string, std::string> cases[] = {
      {"// a\n#include<map>\n#include <set> // b\nint a;\n#include <list>", "#include <map>\n#include <set>\n"},
      {"#include \"testlib.h\"\n#include <map>", "#include \"testlib.h\"\n"},
      {"#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>", ""},
      {"#pragma GCC optimize(\"O3\")\n#include <bits/stdc++.h>", ""},
      {"#include \"mine.h\"\n#include <map>", ""},
      {"// \\\n#include <map>", ""}};
  for (const auto& [source, lines] : cases) EXPECT_EQ(app::leading_headers(order_of(source)).lines, lines) << source;
  EXPECT_TRUE(app::is_self_contained(order_of("#include \"testlib.h\"\n#include <ext/rope>")));
  EXPECT_FALSE(app::is_self_contained(order_of("int a;\n#include \"/home/a/mine.h\"")));
}

// The compiler is a wrapper that notes each source, and the reference notes each of its runs.
TEST(CachedCheck, RedoesTheSolutionAlwaysAndTheReferenceWhenItOrItsCompilerChanges) {
  const ScratchFolder folder;
  const std::string wrapper = "#!/bin/sh\ngrep -ho '[a-z]*_built' main.c >> $LOG\nPATH=${PATH#*:} exec gcc \"$@\"\n";
  fs::permissions(folder.write("bin/gcc", wrapper), fs::perms::owner_all);
  const std::string log = folder.path("log");
  const auto reference = [&](const std::string& answer) {
    folder.write("p/correct.c", "#include <stdio.h>\nint reference_built;\nint main() { fputs(\"ran\\n\", fopen(\"" +
                                    log + "\", \"a\")); puts(\"" + answer + "\"); }");
  };
  folder.write("p/1.in", "1\n");
  folder.write("a.c", "int solution_built;\nint main() { puts(\"1\"); }");
  const auto work_of = [&](const std::string& cache, int exit_code) {
    folder.write("log", "");
    const Outcome outcome =
        run_shell("cd " + folder.path() + "; LOG=" + log + " PATH=$PWD/bin:$PATH SEMO_CACHE=" + cache +
                  " semo check --problem p a.c > /dev/null; echo $?; sort -u log | xargs");
    EXPECT_EQ(split(outcome.out, '\n').at(0), std::to_string(exit_code)) << outcome.err;
    return split(outcome.out, '\n').at(1);
  };
  const std::string everything = "ran reference_built solution_built";
  reference("1");
  EXPECT_EQ(work_of("cache", 0), everything);
  EXPECT_EQ(work_of("cache", 0), "solution_built");
  EXPECT_EQ(work_of("off", 0), everything);
  folder.write("bin/gcc", wrapper + "\n");
  EXPECT_EQ(work_of("cache", 0), everything);
  reference("2");
  EXPECT_EQ(work_of("cache", 1), everything);
}

TEST(CachedCheckSlow, CompilesTheSameWithPrecompiledHeadersEvenIfTheyAreDamaged) {
  const ScratchFolder folder;
  folder.write("p/1.in", "1\n");
  folder.write("p/1.out", "1\n");
  // With <algorithm> in scope, the name would be ambiguous.
  folder.write("a.cpp",
               "#include <cstdio>\nusing namespace std;\nint count = 1;\nint main() { printf(\"%d\", count); }");
  const Outcome outcome = run_shell("cd " + folder.path() + R"(; export SEMO_CACHE=cache
    check() { semo check --problem p a.cpp > /dev/null; echo $?; }
    check; check; check
    find cache -size +100k -type f -exec truncate -s 100k {} \; -printf 'cut\n'
    check)");
  EXPECT_EQ(outcome.out, "0\n0\n0\ncut\n0\n") << outcome.err;
}

}  // namespace
}  // namespace semo::test
