#include "core/check/steps/program.hpp"

#include <algorithm>
#include <map>

#include "core/check/tools.hpp"
#include "core/text/failure.hpp"
#include "core/text/unicode.hpp"
#include "embedded/core/check/languages/prelude.h.hpp"
#include "platform/console.hpp"

namespace semo::app {
namespace {

using Blanks = std::map<std::string, std::string>;

// An answer is a few lines. What a function prints as it works, or a program to stderr, may be far more.
constexpr std::uint64_t most_answer_bytes = std::uint64_t{64} << 10;
constexpr std::uint64_t most_chatter_bytes = 64 * mebibyte;
constexpr ProcessLimits compiler_limits{
    .cpu_seconds = 120, .wall_seconds = 120, .memory = 2048 * mebibyte, .stack = 64 * mebibyte};

std::string with_all_replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

// The pattern is split before it is filled, so that a value with spaces stays one word.
std::vector<std::string> filled_words(std::string_view pattern, std::string_view flags, const Blanks& blanks) {
  std::vector<std::string> words = parts_of(with_all_replaced(std::string(pattern), "{flags}", flags));
  for (std::string& word : words) {
    for (const auto& [blank, value] : blanks) word = with_all_replaced(std::move(word), blank, value);
  }
  std::erase(words, "");
  return words;
}

void set_limits(Program& program, const Judging& judging, const Allowance& allowance, const CheckSettings& settings) {
  constexpr double grace_seconds = 0.5;
  const double seconds = settings.seconds.value_or(judging.seconds * allowance.time_factor + allowance.extra_seconds);
  program.stated_memory = settings.memory.value_or(judging.memory * allowance.memory_factor);
  ProcessLimits& limits = program.job.limits;
  limits.cpu_seconds = program.sanitized ? 4 * seconds : seconds;
  limits.wall_seconds = limits.cpu_seconds + grace_seconds;
  limits.memory = program.stated_memory + allowance.runtime_memory + (program.sanitized ? 1024 * mebibyte : 0);
  // A little under the memory limit, so that endless recursion is a crash, which says more than "out of memory".
  limits.stack = std::min(settings.memory.value_or(judging.memory) / 8 * 7, 256 * mebibyte);
  // Runtimes reserve far more than they touch, a stack for each thread included; a sanitizer reserves terabytes.
  limits.reserved = program.sanitized ? 0 : 2 * limits.memory + 16 * limits.stack + 4096 * mebibyte;
  program.job.most_output = program.as_function ? most_chatter_bytes : most_answer_bytes;
  program.job.most_errors = most_chatter_bytes;
  program.job.sandbox = settings.sandbox;
}

std::string_view caller_for(const Judging& judging, const Toolchain& toolchain) {
  for (const Caller& caller : judging.callers) {
    if (caller.language == toolchain.name) return caller.source;
  }
  return {};
}

void write_sources(const TemporaryFolder& home, const Reading& reading, const Toolchain& toolchain,
                   std::string_view caller) {
  const bool appended = reading.as_function && toolchain.caller.empty();
  home.write(reading.name, appended ? reading.text + "\n\n" + std::string(caller) : reading.text);
  if (reading.as_function && !appended) home.write(toolchain.caller, caller);
  home.write("include/prelude.h", embedded::core_check_languages_prelude_h);
  home.write("include/bits/stdc++.h", embedded::core_check_languages_prelude_h);
}

// Nothing if it compiles.
std::optional<std::string> errors_of_compiler(const Program& program, std::vector<std::string> command) {
  Job job = program.job;
  job.command = std::move(command);
  job.folder = job.scratch = program.home->path();
  job.limits = compiler_limits;
  job.bare_environment = false;
  job.most_output = job.most_errors;
  const Finished finished = run_process(job);
  if (finished.usage.ending == Ending::exited && finished.usage.code == 0) return std::nullopt;
  if (finished.errors.find("No space left on device") != std::string::npos) {
    throw Failure(Fault::environment, say("{}: 디스크에 남은 공간이 없습니다", "{}: no space is left", job.folder));
  }
  return finished.output + finished.errors;
}

// No other flags would mend that, and each attempt can take seconds.
bool lacks_semicolon(std::string_view errors) {
  errors.remove_prefix(std::min(errors.find("error: "), errors.size()));
  return errors.starts_with("error: expected") && holds(errors.substr(0, errors.find('\n')), ";");
}

void compile_program(Program& program, const Toolchain& toolchain, const Blanks& blanks) {
  for (const Attempt& attempt : toolchain.attempts) {
    const std::string flags = formatted("{} {}", attempt.flags, program.sanitized ? toolchain.sanitize : "");
    std::optional<std::string> errors = errors_of_compiler(program, filled_words(toolchain.compile, flags, blanks));
    // The attempt with the fewest complaints is the nearest to what the author meant.
    if (!errors || !program.compile_errors || errors->size() < program.compile_errors->size()) {
      program.compile_errors = std::move(errors);
    }
    if (!program.compile_errors) {
      program.added_headers = attempt.adds_headers;
      return;
    }
    if (lacks_semicolon(*program.compile_errors)) break;
  }
  require_sound(toolchain.compiler, blanks.at("{compiler}"));
}

// /opt/x/bin/tool needs the rest of /opt/x.
std::string installation_of(const std::string& tool) { return absolute_path(tool + "/../.."); }

}  // namespace

Program build_program(const Reading& reading, const std::string& path, const Toolchain& toolchain,
                      const Judging& judging, const CheckSettings& settings, bool sanitized) {
  const std::string compiler = find_tool(toolchain.compiler);
  const bool one_tool = toolchain.runtime.names.empty() || toolchain.runtime.names == toolchain.compiler.names;
  const std::string runtime = one_tool ? compiler : find_tool(toolchain.runtime);

  Program program{.as_function = reading.as_function,
                  .sanitized = sanitized,
                  .copy_name = reading.name,
                  .user_name = path.substr(path.rfind('/') + 1)};
  set_limits(program, judging, toolchain.allowance, settings);
  const Blanks blanks{{"{compiler}", compiler},
                      {"{runtime}", runtime},
                      {"{folder}", program.home->path()},
                      {"{source}", reading.name},
                      {"{caller}", std::string(reading.as_function ? toolchain.caller : "")},
                      {"{owner}", reading.owner},
                      {"{shortcut}", std::string(reading.shortcut)},
                      {"{heap}", std::to_string(program.stated_memory / mebibyte)},
                      // The runtime must notice the end of its stack before the kernel does.
                      {"{stack}", std::to_string(program.job.limits.stack / 16 * 15 / 1024)}};
  Job& job = program.job;
  job.environment = filled_words(toolchain.environment, "", blanks);
  // A class may have a Hangul name. A sanitizer is to report faults, not memory that was never freed.
  job.environment.insert(job.environment.end(), {"LC_ALL=C.UTF-8", "ASAN_OPTIONS=detect_leaks=0", "UBSAN_OPTIONS="});
  job.bare_environment = true;
  job.visible = {program.home->path(), installation_of(compiler), installation_of(runtime)};
  const bool through_caller = reading.as_function && !toolchain.call.empty();
  job.command = filled_words(through_caller ? toolchain.call : toolchain.run, toolchain.runtime_flags, blanks);

  show_status(Text("컴파일하는 중", "compiling").in(settings.language));
  write_sources(*program.home, reading, toolchain, caller_for(judging, toolchain));
  compile_program(program, toolchain, blanks);
  return program;
}

Program command_program(std::vector<std::string> command, const Judging& judging, const CheckSettings& settings) {
  const std::optional<std::string> found = find_program(command[0]);
  if (!found) {
    throw Failure(Fault::environment, say("{}: 그런 명령이 없거나 실행 권한이 없습니다",
                                          "{}: no such command, or it is not executable", in_quotes(command[0])));
  }
  command[0] = *found;
  Program program;
  set_limits(program, judging, command_toolchain().allowance, settings);
  program.job.limits.reserved = 0;  // It may have been built with a sanitizer.
  program.job.folder = absolute_path(".");
  for (const std::string& word : command) {
    if (exists(word)) program.job.visible.push_back(absolute_path(word));
  }
  program.job.command = std::move(command);
  return program;
}

std::string in_users_terms(std::string messages, const Program& program) {
  if (program.copy_name.empty()) return messages;
  messages = with_all_replaced(std::move(messages), program.home->path() + "/", "");
  return with_all_replaced(std::move(messages), program.copy_name, program.user_name);
}

}  // namespace semo::app
