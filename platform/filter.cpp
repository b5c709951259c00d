#include "platform/filter.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>

#include "core/text/failure.hpp"
#include "core/text/unicode.hpp"
#include "platform/files.hpp"

namespace semo::app {
namespace {

// The three streams are files without a name: unlike pipes they never fill up, so neither side can block the other.
struct CloseSpool {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using Spool = std::unique_ptr<std::FILE, CloseSpool>;

[[noreturn]] void fail_to_filter(const std::string& program, const Message& cause) {
  throw Failure(Fault::environment, say("{} 실행에 실패했습니다: {}", "{} failed: {}", program, cause));
}

[[noreturn]] void fail_to_spool(const std::string& program) {
  fail_to_filter(program, say("임시 파일: {}", "a temporary file: {}", system_error_text(errno)));
}

Spool spool_holding(const std::string& program, std::string_view bytes) {
  Spool spool(std::tmpfile());
  if (!spool || (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), spool.get()) != bytes.size()) ||
      std::fseek(spool.get(), 0, SEEK_SET) != 0) {
    fail_to_spool(program);
  }
  return spool;
}

std::string spooled_bytes(const std::string& program, const Spool& spool) {
  if (std::fseek(spool.get(), 0, SEEK_SET) != 0) fail_to_spool(program);
  std::string bytes;
  std::array<char, 1 << 16> buffer{};
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), spool.get())) {
    bytes.append(buffer.data(), count);
  }
  if (std::ferror(spool.get()) != 0) fail_to_spool(program);
  return bytes;
}

}  // namespace

std::optional<std::string> filter_through(std::vector<std::string> command, std::string_view input) {
  const std::string& program = command.front();
  const std::array streams{spool_holding(program, input), spool_holding(program, ""), spool_holding(program, "")};
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t at = 0; at < command.size(); ++at) arguments[at] = command[at].data();

  std::signal(SIGCHLD, SIG_DFL);  // Were it inherited as ignored, the exit status would be lost.
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int descriptor = STDIN_FILENO;
  for (const Spool& stream : streams) posix_spawn_file_actions_adddup2(&actions, fileno(stream.get()), descriptor++);
  pid_t child = 0;
  const int error = posix_spawnp(&child, program.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error == ENOENT) return std::nullopt;
  if (error != 0) fail_to_filter(program, system_error_text(error));

  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) fail_to_filter(program, system_error_text(errno));
  }
  if (WIFSIGNALED(status)) fail_to_filter(program, say("시그널 {}", "signal {}", WTERMSIG(status)));
  if (WEXITSTATUS(status) != 0) {
    fail_to_filter(program, say("종료 코드 {}, {}", "exit code {}, {}", WEXITSTATUS(status),
                                in_quotes(spooled_bytes(program, streams[2]))));
  }
  return spooled_bytes(program, streams[1]);
}

}  // namespace semo::app
