#include "platform/records.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "core/check/strings.hpp"
#include "core/text/words.hpp"
#include "platform/files.hpp"

namespace semo::app {
namespace {

// Raise it whenever a record's layout changes.
constexpr std::string_view record_version = SEMO_VERSION " 1";

// A library that is missing today may be installed tomorrow, and memory or space may be free again.
bool speaks_of_machine(std::string_view errors) {
  return holds_any(
      errors,
      "No such file|not found|annot find|an't find|No module named|does not exist|annot load|nresolved |"
      "Permission denied|o space left|uota exceeded|emory|Killed|internal compiler error|temporarily unavailable");
}

struct RunFigures {
  Usage usage;
  std::uint64_t printed;
  Crash crash;
  int read_input;
};

}  // namespace

std::string key_of(const Build& order, std::string_view circumstances) {
  const Toolchain& toolchain = *order.toolchain;
  const std::string others = joined(order.others, "\n");
  std::vector<std::string_view> parts{record_version,
                                      circumstances,
                                      toolchain.environment,
                                      toolchain.compile,
                                      toolchain.precompile,

                                      toolchain.runtime_flags,
                                      toolchain.run,
                                      order.as_function ? toolchain.call : "",
                                      order.source,
                                      others,
                                      order.flags,
                                      order.owner,
                                      order.shortcut};
  for (const SourceFile& file : order.files) parts.insert(parts.end(), {file.name, file.bytes});
  return digest_of(parts);
}

std::string key_of(const Run& order, std::string_view program_key) {
  const auto& [process, heap, most_output, most_errors, kept] = order.limits;
  const auto& [cpu_seconds, wall_seconds, memory, stack, reserved] = process;
  const std::string limits = formatted("{} {} {} {} {} {} {} {} {}", cpu_seconds, wall_seconds, memory, stack, reserved,
                                       heap, most_output, most_errors, kept);
  const std::string arguments = digest_of({order.arguments.begin(), order.arguments.end()});
  std::vector<std::string_view> parts{program_key, limits, arguments, order.input};
  for (const SourceFile& file : order.files) parts.insert(parts.end(), {file.name, file.bytes});
  return digest_of(parts);
}

bool is_lasting(const Finished& compiler) {
  if (compiler.usage.ending != Ending::exited) return false;
  const std::string said = compiler.output + compiler.errors;
  return compiler.usage.code == 0 || (holds(said, "rror") && !speaks_of_machine(said));
}

// The errors alone, or a name and the bytes for each file.
void record_build(const Cache& cache, const std::string& key, const Build& order, const Built& built,
                  const TemporaryFolder& home) {
  if (built.errors) return cache.put(key, {*built.errors});
  const auto is_compilers_own = [](std::string_view name) { return name.starts_with('.') || name == "__pycache__"; };
  std::vector<std::string> parts;
  for (const std::string& path : files_below(home.path(), is_compilers_own)) {
    const std::string name = path.substr(home.path().size() + 1);
    const auto is_it = [&](const SourceFile& file) { return file.name == name; };
    if (name == object_name || std::any_of(order.files.begin(), order.files.end(), is_it)) continue;
    if (!lies_within(path, home.path())) return;
    parts.insert(parts.end(), {name, read_file(path, SIZE_MAX)});
  }
  cache.put(key, {parts.begin(), parts.end()});
}

std::optional<Built> recall_build(const Cache& cache, const std::string& key, const TemporaryFolder& home) {
  const std::optional<std::vector<std::string>> parts = cache.get(key);
  if (!parts) return std::nullopt;
  if (parts->size() == 1) return Built{.errors = parts->front()};
  for (std::size_t index = 0; index + 1 < parts->size(); index += 2) {
    home.write((*parts)[index], (*parts)[index + 1]);
    chmod((home.path() + "/" + (*parts)[index]).c_str(), S_IRWXU);
  }
  return Built{};
}

void record_run(const Cache& cache, const std::string& key, const Ran& ran) {
  const Ending ending = ran.usage.ending;
  // A program may have been killed from outside, or have slept because the machine did.
  if (ending == Ending::abandoned || ending == Ending::wall_limit) return;
  if (ending == Ending::signalled && ran.crash == Crash::other) return;
  if (ran.usage.code != 0 && speaks_of_machine(ran.errors)) return;
  const RunFigures figures{ran.usage, ran.printed, ran.crash, ran.read_input ? 1 : 0};
  cache.put(key, {{reinterpret_cast<const char*>(&figures), sizeof figures}, ran.output, ran.errors, ran.result});
}

std::optional<Ran> recall_run(const Cache& cache, const std::string& key) {
  std::optional<std::vector<std::string>> parts = cache.get(key);
  RunFigures figures{};
  if (!parts || parts->size() != 4 || parts->front().size() != sizeof figures) return std::nullopt;
  std::memcpy(&figures, parts->front().data(), sizeof figures);
  return Ran{.usage = figures.usage,
             .crash = figures.crash,
             .output = std::move((*parts)[1]),
             .errors = std::move((*parts)[2]),
             .result = std::move((*parts)[3]),
             .printed = figures.printed,
             .read_input = figures.read_input != 0};
}

}  // namespace semo::app
