#include "tests/support/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace semo::test {
namespace {

// Tests leave the user's cache alone, and share one beside the program.
[[maybe_unused]] const int has_own_cache = setenv("SEMO_CACHE", SEMO_PROGRAM "-test-cache", 1);

}  // namespace

Outcome run_command(const std::vector<std::string>& command, const std::string& input) {
  const ScratchFolder folder;
  const std::string paths[] = {folder.write("in", input), folder.path("out"), folder.path("err")};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) {
    const int flags = stream == 0 ? O_RDONLY : O_WRONLY | O_CREAT | O_APPEND;
    posix_spawn_file_actions_addopen(&actions, stream, paths[stream].c_str(), flags, 0600);
  }
  std::vector<std::string> words{"env", "LC_ALL=C"};
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();
  pid_t child = 0;
  const int error = posix_spawnp(&child, "env", &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  if (error != 0 || waitpid(child, &status, 0) != child) throw std::runtime_error("cannot run " + command.at(0));
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), contents_of(paths[1]),
          contents_of(paths[2])};
}

Outcome run_semo(std::vector<std::string> arguments, const std::string& input) {
  arguments.insert(arguments.begin(), program_path());
  return run_command(arguments, input);
}

Outcome run_shell(const std::string& script) {
  return run_command({"bash", "-c", "PATH=$0:$PATH\n" + script, std::filesystem::path(program_path()).parent_path()});
}

std::string program_path() { return SEMO_PROGRAM; }

std::filesystem::path source_path(const std::string& relative) {
  return std::filesystem::path(SEMO_SOURCE_DIR) / relative;
}

std::string contents_of(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

std::vector<std::vector<std::string>> table_rows(const std::string& relative) {
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line : split(contents_of(source_path(relative)), '\n')) {
    if (!line.empty() && line[0] != '#') rows.push_back(split(line, '\t'));
  }
  if (rows.empty()) throw std::runtime_error(relative + " has no rows");
  return rows;
}

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "semo-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  root_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::string ScratchFolder::write(const std::string& name, const std::string& bytes) const {
  std::filesystem::create_directories((root_ / name).parent_path());
  std::ofstream(root_ / name, std::ios::binary) << bytes;
  return path(name);
}

}  // namespace semo::test
