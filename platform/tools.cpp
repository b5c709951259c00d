#include "platform/tools.hpp"

#include "core/text/failure.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"

namespace semo::app {
namespace {

// The first line that the tool prints.
std::string ask_tool(const Tool& tool, const std::string& path, const std::vector<std::string_view>& arguments) {
  const TemporaryFolder folder;
  Job job{.command = {path},
          .folder = folder.path(),
          .scratch = folder.path(),
          .limits = {.cpu_seconds = 60, .wall_seconds = 60, .memory = 2048 * mebibyte, .stack = 8 * mebibyte},
          .most_output = mebibyte,
          .most_errors = mebibyte};
  job.command.insert(job.command.end(), arguments.begin(), arguments.end());
  const Finished finished = run_process(job);
  if (finished.usage.ending != Ending::exited || finished.usage.code != 0) {
    throw Failure(Fault::environment, say("{}: 제대로 실행되지 않습니다({}). 다시 설치하세요: {}",
                                          "{} does not work ({}); install it again: {}", path,
                                          finished.errors.substr(0, finished.errors.find('\n')), tool.install));
  }
  return finished.output.substr(0, finished.output.find('\n'));
}

}  // namespace

std::string find_tool(const Tool& tool) {
  const std::vector<std::string> names = parts_of(tool.names);
  for (const std::string& name : names) {
    const std::optional<std::string> path = find_program(name);
    if (!path) continue;
    if (tool.locate.empty()) return *path;
    const std::string real = ask_tool(tool, *path, tool.locate);
    return is_file(real) ? real : *path;
  }
  throw Failure(Fault::environment, say("{} 명령을 찾을 수 없습니다. 설치하세요: {}",
                                        "{} was not found; to install it: {}", names.front(), tool.install));
}

}  // namespace semo::app
