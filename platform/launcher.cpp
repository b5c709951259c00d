#include "platform/launcher.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <optional>

#include "platform/descendants.hpp"

namespace semo::app {
namespace {

constexpr std::string_view launcher_flag = "--internal-launcher";
constexpr double tick_seconds = 0.02;

// As far as the hard limit that we inherited allows.
void set_limit(int resource, std::uint64_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min<rlim_t>(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

// Not by starting a session: the scheduler would then forget how nice the user asked us to be.
void leave_terminal() {
  const int terminal = open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (terminal >= 0) ioctl(terminal, TIOCNOTTY);
}

// Returns only if it fails.
void become_program(const ProcessLimits& limits, const char* folder, char** command) {
  setpgid(0, 0);  // One signal then ends it and most of its descendants.
  leave_terminal();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  personality(ADDR_NO_RANDOMIZE);  // A stray read then gives the same wrong answer each time.
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_FSIZE, largest_file);
  set_limit(RLIMIT_STACK, limits.stack);
  set_limit(RLIMIT_CPU, static_cast<std::uint64_t>(limits.cpu_seconds) + 2);
  set_limit(RLIMIT_DATA, limits.reserved != 0 ? limits.reserved : RLIM_INFINITY);
  set_limit(RLIMIT_AS, RLIM_INFINITY);
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (chdir(folder) == 0) execv(command[0], command);
}

// Returns the child, or else minus errno.
pid_t start_program(const ProcessLimits& limits, const char* folder, char** command) {
  int failure[2];
  if (pipe2(failure, O_CLOEXEC) != 0) return -errno;
  const pid_t child = fork();
  if (child < 0) return -errno;
  int error = 0;
  if (child == 0) {
    become_program(limits, folder, command);
    error = errno;
    _exit(write(failure[1], &error, sizeof error) > 0 ? 1 : 2);
  }
  close(failure[1]);
  return read(failure[0], &error, sizeof error) > 0 ? -error : child;
}

bool is_ready(int descriptor, short event) {
  pollfd wanted{.fd = descriptor, .events = event, .revents = 0};
  return poll(&wanted, 1, 0) > 0;
}

// Reaps every child that has ended, and says how the program did if it is one of them.
std::optional<Usage> reap(pid_t program) {
  int status = 0;
  for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
    if (ended != program) continue;
    return WIFEXITED(status) ? Usage{Ending::exited, WEXITSTATUS(status)} : Usage{Ending::signalled, WTERMSIG(status)};
  }
  return std::nullopt;
}

std::optional<Ending> broken_limit(const Census& census, double asleep, const ProcessLimits& limits) {
  if (census.processes > most_processes) return Ending::process_limit;
  if (census.memory > limits.memory) return Ending::memory_limit;
  if (census.cpu_seconds > limits.cpu_seconds) return Ending::cpu_limit;
  if (census.cpu_seconds + asleep > limits.wall_seconds) return Ending::wall_limit;
  return std::nullopt;
}

Usage supervise(pid_t program, const ProcessLimits& limits) {
  using Clock = std::chrono::steady_clock;
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  const timespec tick{.tv_sec = 0, .tv_nsec = static_cast<long>(tick_seconds * 1e9)};
  double asleep = 0;
  std::optional<Usage> usage;
  for (auto before = Clock::now(); !usage;) {
    sigtimedwait(&child_ended, nullptr, &tick);
    usage = reap(program);
    if (usage) break;
    const Census census = take_census();
    const auto now = Clock::now();
    // A long gap means that the machine kept us waiting, and says nothing of the program. Nor is the program to
    // blame if it sleeps on a pipe that we have not emptied.
    const double gap = std::min(std::chrono::duration<double>(now - before).count(), 2 * tick_seconds);
    before = now;
    if (is_ready(STDOUT_FILENO, POLLOUT) && is_ready(STDERR_FILENO, POLLOUT)) asleep += gap * census.sleepiness;
    if (const std::optional<Ending> ending = broken_limit(census, asleep, limits)) usage = Usage{*ending};
    if (is_ready(control_descriptor, POLLIN)) usage = Usage{Ending::abandoned};
  }
  kill(-program, SIGKILL);
  end_descendants();

  const Census last = take_census();  // It sees what happened between two ticks.
  usage->seconds = last.cpu_seconds + asleep;
  if (usage->ending == Ending::exited || usage->ending == Ending::signalled) {
    usage->ending = broken_limit(last, asleep, limits).value_or(usage->ending);
  }
  return *usage;
}

void prepare_launcher() {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // Orphans come to us, so none can slip away.
  prctl(PR_SET_DUMPABLE, 0);         // The program can neither trace us nor forge our report.
  fcntl(control_descriptor, F_SETFD, FD_CLOEXEC);
  closefrom(control_descriptor + 1);
}

}  // namespace

std::vector<std::string> launcher_arguments(const Job& job) {
  const ProcessLimits& limits = job.limits;
  std::vector<std::string> words{std::string(launcher_flag),
                                 std::to_string(limits.cpu_seconds),
                                 std::to_string(limits.wall_seconds),
                                 std::to_string(limits.memory),
                                 std::to_string(limits.stack),
                                 std::to_string(limits.reserved),
                                 job.folder};
  words.insert(words.end(), job.command.begin(), job.command.end());
  return words;
}

void become_launcher_if_asked(int count, char** arguments) {
  constexpr int folder_at = 7;
  if (count <= folder_at + 1 || arguments[1] != launcher_flag) return;
  const auto bytes_at = [&](int index) { return std::strtoull(arguments[index], nullptr, 10); };
  const ProcessLimits limits{std::strtod(arguments[2], nullptr), std::strtod(arguments[3], nullptr), bytes_at(4),
                             bytes_at(5), bytes_at(6)};
  prepare_launcher();
  if (write(control_descriptor, "+", 1) != 1) _exit(1);
  const pid_t program = start_program(limits, arguments[folder_at], &arguments[folder_at + 1]);
  const LaunchReport report =
      program < 0 ? LaunchReport{.start_error = -program} : LaunchReport{.usage = supervise(program, limits)};
  _exit(write(control_descriptor, &report, sizeof report) > 0 ? 0 : 1);
}

}  // namespace semo::app
