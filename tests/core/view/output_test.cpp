#include <filesystem>

#include "tests/core/view/support.hpp"

namespace semo::test::view {
namespace {

constexpr const char* writing_commands[] = {"draw mountain 1101 --all -o out.svg", "explain mountain 1101 -o out.html"};

std::string name_written_by(const std::string& command) { return command.substr(command.rfind(' ') + 1); }

std::ptrdiff_t files_in(const ScratchFolder& folder) {
  return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

TEST(ShownFile, AWriteThatFailsHalfwayLeavesTheOldFileAndNoOther) {
  for (const std::string command : writing_commands) {
    const ScratchFolder folder;
    const std::string path = folder.write(name_written_by(command), "old");
    EXPECT_TRUE(only_says(run_shell("cd " + folder.path() + "; ulimit -f 4; semo " + command), 4, "cannot be written"));
    EXPECT_EQ(contents_of(path), "old");
    EXPECT_EQ(files_in(folder), 1);
  }
}

TEST(ShownFile, AFullDiskIsExitFour) {
  for (const std::string command : writing_commands) {
    const ScratchFolder folder;
    std::filesystem::create_symlink("/dev/full", folder.path(name_written_by(command)));
    EXPECT_TRUE(only_says(run_shell("cd " + folder.path() + "; semo " + command), 4, "No space left"));
  }
  for (const std::string verb : {"list", "draw", "explain"}) {
    EXPECT_TRUE(only_says(run_shell("semo " + verb + " mountain 11 >/dev/full"), 4, "No space left"));
  }
}

TEST(ShownFile, ABadPathIsRefusedBeforeTheInputIsRead) {
  const ScratchFolder folder;
  EXPECT_TRUE(only_says(semo("draw mountain nonsense -o " + folder.path("none/a.png")), 4, "cannot be written"));
  EXPECT_TRUE(only_says(semo("explain mountain nonsense -o " + folder.path("none/a.html")), 4, "cannot be written"));
  EXPECT_TRUE(only_says(semo("draw mountain 11 -o " + folder.path("a.jpg")), 2, "must end in .svg or .png"));
  EXPECT_TRUE(only_says(semo("explain mountain 11 -o " + folder.path("a")), 2, "must end in .html"));
  EXPECT_TRUE(only_says(semo("draw mountain nonsense -o " + folder.path("a.svg")), 2, "semo: "));
  EXPECT_EQ(files_in(folder), 0);
}

TEST(ShownFile, AMissingOrFailingConverterIsExitFourAndLeavesNoFile) {
  const ScratchFolder tools;
  const ScratchFolder folder;
  const auto draw = [&] {
    return run_command({"PATH=" + tools.path(), program_path(), "draw", "mountain", "11", "-o", folder.path("a.png")});
  };
  EXPECT_TRUE(only_says(draw(), 4, "librsvg2-bin"));
  const std::string converter = tools.write("rsvg-convert", "#!/bin/sh\necho half; echo broken >&2; exit 7\n");
  std::filesystem::permissions(converter, std::filesystem::perms::owner_all);
  EXPECT_TRUE(only_says(draw(), 4, "exit code 7, 'broken"));
  EXPECT_EQ(files_in(folder), 0);
}

}  // namespace
}  // namespace semo::test::view
