// The part of a validator's runtime that starts processes. It is no part of semo itself: it is compiled into
// validators, whose own main() calls registerValidation().

#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "core/inputs/draw/wire.hpp"
#include "core/inputs/testlib/testlib.h"
#include "platform/validator/child.hpp"

namespace semo::app::inputs {
namespace {

// Processor time, for one attempt and for all that draw.
constexpr int small_attempt_seconds = 1;
constexpr int large_attempt_seconds = 3;
constexpr int reading_seconds = 10;
constexpr int drawing_seconds = 20;
constexpr rlim_t child_bytes = rlim_t{2} << 30;
constexpr rlim_t stack_bytes = rlim_t{120} << 20;

// AddressSanitizer reserves terabytes, so any limit on data would fail its next allocation.
#if defined(__SANITIZE_ADDRESS__)
constexpr bool reserves_shadow_memory = true;
#elif defined(__has_feature)
constexpr bool reserves_shadow_memory = __has_feature(address_sanitizer);
#else
constexpr bool reserves_shadow_memory = false;
#endif

constexpr int illegal_status = 3;

/// Unwinds a new child to registerValidation(), from where it returns into the validator.
struct Forked {};

/// A child's own state. It is never destroyed, because the child reports while it exits.
struct Child {
  int pipe = -1;
  Recipe recipe;
  std::vector<std::uint64_t> ranks;
  Script script;
  std::optional<Scanner> scanner;
};
Child* child = nullptr;

std::string read_all(int descriptor) {
  std::string bytes;
  static std::array<char, 1 << 16> buffer;
  while (true) {
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
    if (count == 0 || (count < 0 && errno != EINTR)) return bytes;
  }
}

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) ::_exit(EXIT_FAILURE);
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void report(bool completed) {
  Scanner& scanner = *child->scanner;
  write_all(child->pipe,
            scanner.is_backwards() ? to_wire(scanner.outcome(completed)) : to_wire(scanner.reading(completed)));
}

void set_limit(int resource, rlim_t wanted) {
  rlimit limit{};
  if (::getrlimit(resource, &limit) != 0) return;
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  ::setrlimit(resource, &limit);
}

/// A child that crashes or runs out of time still tells how far it got. Reporting allocates, which a handler should
/// not; if that goes wrong the child dies at the next signal, and its attempt counts as rejected all the same.
void guard_child(int seconds) {
  struct sigaction action {};
  action.sa_handler = [](int) { end_child(); };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_NODEFER);
  for (const int signal : {SIGPROF, SIGABRT, SIGSEGV, SIGFPE}) ::sigaction(signal, &action, nullptr);
  const itimerval timer{{1, 0}, {seconds, 0}};
  ::setitimer(ITIMER_PROF, &timer, nullptr);
  ::alarm(120);
  if (!reserves_shadow_memory) set_limit(RLIMIT_DATA, child_bytes);
  ::close(STDERR_FILENO);
  std::atexit([] { report(true); });
}

class ForkRunner final : public Runner {
 public:
  Outcome attempt(const Script& script) override {
    const int seconds = script.most_bytes > 1 << 17 ? large_attempt_seconds : small_attempt_seconds;
    Outcome outcome = in_child<Outcome>(seconds, [&] {
      // The caller's frames are about to be unwound; a replay's choices belong to the question, which stays.
      child->script = script;
      if (script.recipe != nullptr) child->script.recipe = &(child->recipe = *script.recipe);
      if (script.ranks != nullptr) child->script.ranks = &(child->ranks = *script.ranks);
      child->scanner.emplace(child->script);
    });
    if (status_ != 0) outcome.end = Outcome::End::rejected;
    return outcome;
  }

  Reading read(std::string_view text, bool with_choices) override {
    Reading reading =
        in_child<Reading>(reading_seconds, [&] { child->scanner.emplace(std::string(text), with_choices); });
    if (status_ != 0 || (!reading.legal && reading.english.empty())) {
      return {.line = std::max<std::int64_t>(reading.line, 1),
              .korean = "검증기가 비정상 종료했거나 너무 오래 걸렸습니다",
              .english = "the validator failed, crashed or took too long"};
    }
    return reading;
  }

  [[nodiscard]] bool exhausted() const override {
    rusage usage{};
    return ::getrusage(RUSAGE_CHILDREN, &usage) == 0 &&
           usage.ru_utime.tv_sec + usage.ru_stime.tv_sec >= drawing_seconds;
  }

 private:
  template <class Result, class Start>
  Result in_child(int seconds, const Start& start) {
    std::array<int, 2> ends{};
    const pid_t process = ::pipe(ends.data()) == 0 ? ::fork() : -1;
    if (process < 0) {
      std::perror("fork");
      ::_exit(EXIT_FAILURE);
    }
    ::close(ends[process == 0 ? 0 : 1]);
    if (process == 0) {
      child = new Child;
      child->pipe = ends[1];
      start();
      guard_child(seconds);
      throw Forked{};
    }
    const std::string bytes = read_all(ends[0]);
    ::close(ends[0]);
    while (::waitpid(process, &status_, 0) < 0 && errno == EINTR) continue;
    return from_wire<Result>(bytes).value_or(Result{});
  }

  int status_ = 0;
};

[[noreturn]] void serve() {
  // What a validator prints must not get into the answer.
  const int output = ::dup(STDOUT_FILENO);
  ::close(STDOUT_FILENO);
  if (::dup(STDIN_FILENO) < 0) ::_exit(EXIT_FAILURE);
  set_limit(RLIMIT_STACK, stack_bytes);  // Validators search trees recursively.

  ForkRunner runner;
  std::string input = read_all(STDIN_FILENO);
  static const auto* const question = new std::optional(from_wire<Question>(input));
  if (!*question) {
    const Reading reading = runner.read(input, false);
    if (!reading.legal) write_all(STDERR_FILENO, std::to_string(reading.line) + ": " + reading.english + "\n");
    ::_exit(reading.legal ? EXIT_SUCCESS : illegal_status);
  }
  std::string().swap(input);
  write_all(output, to_wire(answer(runner, **question)));
  ::_exit(EXIT_SUCCESS);
}

}  // namespace

Scanner& child_scanner() {
  if (child == nullptr) registerValidation();
  return *child->scanner;
}

void end_child() {
  report(false);
  ::_exit(EXIT_SUCCESS);
}

}  // namespace semo::app::inputs

void registerValidation() {
  namespace inputs = semo::app::inputs;
  if (inputs::child != nullptr) return;
  try {
    // The first exception of a process is slow to unwind, so the children inherit one that has been.
    try {
      throw inputs::Forked{};
    } catch (const inputs::Forked&) {
      inputs::serve();
    }
  } catch (const inputs::Forked&) {
    return;
  }
}
