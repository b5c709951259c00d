#include "platform/programs.hpp"

#include <csignal>

#include "core/text/failure.hpp"
#include "core/text/unicode.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"
#include "platform/shortages.hpp"
#include "platform/tools.hpp"

namespace semo::app {
namespace {

// Each blank of a toolchain's commands, and its value.
using Blanks = std::map<std::string, std::string>;

constexpr ProcessLimits compiler_limits{
    .cpu_seconds = 120, .wall_seconds = 120, .memory = 2048 * mebibyte, .stack = 64 * mebibyte};
constexpr std::uint64_t most_compiler_bytes = 64 * mebibyte;

// The pattern is split before it is filled, so that a value with spaces stays one word.
std::vector<std::string> filled_words(std::string_view pattern, std::string_view flags, const Blanks& blanks,
                                      const std::vector<std::string>& others = {}) {
  std::vector<std::string> words;
  for (std::string& word : parts_of(with_all_replaced(std::string(pattern), "{flags}", flags))) {
    for (const auto& [blank, value] : blanks) word = with_all_replaced(std::move(word), blank, value);
    if (word == "{others}") {
      words.insert(words.end(), others.begin(), others.end());
    } else if (!word.empty()) {
      words.push_back(std::move(word));
    }
  }
  return words;
}

// /opt/x/bin/tool needs the rest of /opt/x.
std::string installation_of(const std::string& tool) { return absolute_path(tool + "/../.."); }

Job job_for_command(std::vector<std::string> command) {
  const std::optional<std::string> found = find_program(command[0]);
  if (!found) {
    throw Failure(Fault::environment, say("{}: 그런 명령이 없거나 실행 권한이 없습니다",
                                          "{}: no such command, or it is not executable", in_quotes(command[0])));
  }
  command[0] = *found;
  Job job{.command = std::move(command), .folder = absolute_path("."), .scratch = ""};
  for (const std::string& word : job.command) {
    if (exists(word)) job.visible.push_back(absolute_path(word));
  }
  return job;
}

Job job_for_source(const Toolchain& toolchain, const Blanks& blanks) {
  const std::string compilers_home = installation_of(blanks.at("{compiler}"));
  Job job;
  job.environment = filled_words(toolchain.environment, "", blanks);
  // A class may have a Hangul name. A sanitizer is to report faults, not memory that was never freed.
  job.environment.insert(job.environment.end(), {"LC_ALL=C.UTF-8", "ASAN_OPTIONS=detect_leaks=0", "UBSAN_OPTIONS="});
  // conda's wrapper scripts find their programs by it, even where the environment is not the active one.
  if (is_folder(compilers_home + "/conda-meta")) job.environment.push_back("CONDA_PREFIX=" + compilers_home);
  job.bare_environment = true;
  job.visible = {blanks.at("{folder}"), compilers_home, installation_of(blanks.at("{runtime}"))};
  return job;
}

// A failure that a shortage of the machine's explains is no result.
Finished run_unhindered(const Job& job) {
  Finished finished = run_process(job);
  if (const std::optional<Message> shortage = shortage_behind(job, finished)) {
    throw Failure(Fault::environment, *shortage);
  }
  return finished;
}

Crash crash_by(int signal) {
  switch (signal) {
    case SIGSEGV:
    case SIGBUS: return Crash::bad_access;
    case SIGFPE: return Crash::division;
    case SIGABRT: return Crash::abort;
    case SIGILL:
    case SIGTRAP: return Crash::trap;
    default: return Crash::other;
  }
}

}  // namespace

struct Programs::Installed {
  [[nodiscard]] std::string without_folder(std::string messages) const {
    return with_all_replaced(std::move(messages), home.path() + "/", "");
  }

  TemporaryFolder home;
  Job job;  // What all its runs share. A run starts in its scratch folder unless this names another.
  Blanks blanks;
  std::string_view run_pattern;  // Empty for a user's own command.
  std::string_view runtime_flags;
};

std::string Programs::path_of(const Tool& tool) {
  const std::lock_guard lock(mutex_);
  const auto known = tools_.find(tool.names);
  return known != tools_.end() ? known->second : tools_.emplace(tool.names, find_tool(tool)).first->second;
}

std::shared_ptr<Programs::Installed> Programs::install(const Build& order) {
  const Toolchain& toolchain = *order.toolchain;
  auto program = std::make_shared<Installed>();
  if (order.command.empty()) {
    program->blanks["{compiler}"] = path_of(toolchain.compiler);
    program->blanks.insert(
        {{"{runtime}", path_of(toolchain.runtime.names.empty() ? toolchain.compiler : toolchain.runtime)},
         {"{folder}", program->home.path()},
         {"{source}", order.source},
         {"{caller}", std::string(toolchain.caller)},
         {"{owner}", order.owner},
         {"{shortcut}", order.shortcut}});
    program->run_pattern = order.as_function && !toolchain.call.empty() ? toolchain.call : toolchain.run;
    program->runtime_flags = toolchain.runtime_flags;
    for (const SourceFile& file : order.files) program->home.write(file.name, file.bytes);
    if (order.object) {
      const std::lock_guard lock(mutex_);
      program->home.write(object_name, read_file(installed_.at(*order.object)->home.path() + "/program", SIZE_MAX));
    }
  }
  program->job = order.command.empty() ? job_for_source(toolchain, program->blanks) : job_for_command(order.command);
  program->job.sandbox = sandbox_;
  return program;
}

Built Programs::build(const Build& order, const std::atomic<bool>& abandon) {
  std::shared_ptr<const Installed> program = install(order);
  if (order.command.empty()) {
    Job job = program->job;
    job.command = filled_words(order.toolchain->compile, order.flags, program->blanks, order.others);
    job.folder = job.scratch = program->home.path();
    job.limits = compiler_limits;
    job.bare_environment = false;
    job.most_output = job.most_errors = most_compiler_bytes;
    job.abandon = &abandon;
    const Finished finished = run_unhindered(job);
    if (finished.usage.ending != Ending::exited || finished.usage.code != 0) {
      return {.errors = program->without_folder(finished.output + finished.errors)};
    }
  }
  const std::lock_guard lock(mutex_);
  installed_.push_back(std::move(program));
  return {.program = installed_.size() - 1};
}

Ran Programs::run(const Run& order, const std::atomic<bool>& abandon) {
  std::unique_lock lock(mutex_);
  const Installed& program = *installed_.at(order.program);
  lock.unlock();

  const TemporaryFolder scratch(program.home.path());
  Job job = program.job;
  if (!program.run_pattern.empty()) {
    Blanks blanks = program.blanks;
    blanks["{heap}"] = std::to_string(order.limits.heap / mebibyte);
    // The runtime must notice the end of its stack before the kernel does.
    blanks["{stack}"] = std::to_string(order.limits.process.stack / 16 * 15 / 1024);
    job.command = filled_words(program.run_pattern, program.runtime_flags, blanks);
  }
  job.command.insert(job.command.end(), order.arguments.begin(), order.arguments.end());
  for (const SourceFile& file : order.files) scratch.write(file.name, file.bytes);
  job.input = order.input;
  job.kept = order.limits.kept;
  job.scratch = scratch.path();
  if (job.folder.empty()) job.folder = scratch.path();
  job.limits = order.limits.process;
  job.most_output = order.limits.most_output;
  job.most_errors = order.limits.most_errors;
  job.abandon = &abandon;
  Finished finished = run_unhindered(job);

  const int signal = finished.usage.ending == Ending::signalled ? finished.usage.code : 0;
  if (signal == SIGXFSZ) finished.usage.ending = Ending::output_limit;
  return {.usage = finished.usage,
          .crash = crash_by(signal),
          .output = std::move(finished.output),
          .errors = program.without_folder(std::move(finished.errors)),
          .result = std::move(finished.result),
          .printed = finished.printed,
          .read_input = finished.read_input};
}

}  // namespace semo::app
