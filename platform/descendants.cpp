#include "platform/descendants.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <string>
#include <vector>

namespace semo::app {
namespace {

// Empty if the process has gone.
std::string read_proc(const std::string& path) {
  std::string text;
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return text;
  char buffer[4096];
  for (ssize_t count = 0; (count = read(file, buffer, sizeof buffer)) > 0;) {
    text.append(buffer, static_cast<std::size_t>(count));
  }
  close(file);
  return text;
}

std::vector<pid_t> ids_in(const std::string& folder) {
  std::vector<pid_t> ids;
  DIR* listing = opendir(folder.c_str());
  if (listing == nullptr) return ids;
  while (const dirent* entry = readdir(listing)) {
    if (const long id = std::strtol(entry->d_name, nullptr, 10); id > 0) ids.push_back(static_cast<pid_t>(id));
  }
  closedir(listing);
  return ids;
}

std::string folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

std::vector<std::string> thread_folders(pid_t process) {
  std::vector<std::string> folders;
  const std::string tasks = folder_of(process) + "/task/";
  for (const pid_t thread : ids_in(tasks)) folders.push_back(tasks + std::to_string(thread));
  return folders;
}

struct ProcessStatus {
  char state = 'X';
  pid_t parent = 0;
  long ticks = 0;  // Its own and those of the children that it has reaped.
  long pages = 0;
};

ProcessStatus status_in(const std::string& folder) {
  std::string line = read_proc(folder + "/stat");
  const std::size_t name_end = line.rfind(')');
  if (name_end == std::string::npos || name_end + 3 > line.size()) return {};
  long fields[25] = {};  // Numbered as in proc(5); the third is the state.
  char* next = &line[name_end + 3];
  for (std::size_t number = 4; number < std::size(fields); ++number) fields[number] = std::strtol(next, &next, 10);
  return {.state = line[name_end + 2],
          .parent = static_cast<pid_t>(fields[4]),
          .ticks = fields[14] + fields[15] + fields[16] + fields[17],
          .pages = fields[24]};
}

void add_children(pid_t parent, std::vector<pid_t>& found) {
  static const bool kernel_lists_children = access("/proc/thread-self/children", R_OK) == 0;
  if (!kernel_lists_children) {
    for (const pid_t process : ids_in("/proc")) {
      if (status_in(folder_of(process)).parent == parent) found.push_back(process);
    }
    return;
  }
  for (const std::string& thread : thread_folders(parent)) {
    std::string list = read_proc(thread + "/children");
    char* next = list.data();
    while (const long child = std::strtol(next, &next, 10)) found.push_back(static_cast<pid_t>(child));
  }
}

std::vector<pid_t> living_descendants() {
  constexpr std::size_t enough = 4096;  // A program that forks without end must not keep us listing.
  std::vector<pid_t> found;
  add_children(getpid(), found);
  for (std::size_t index = 0; index < found.size() && found.size() < enough; ++index) add_children(found[index], found);
  return found;
}

double seconds_in(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

Census take_census() {
  constexpr double disk_sleepiness = 0.05;
  Census census;
  for (const pid_t process : living_descendants()) {
    const ProcessStatus status = status_in(folder_of(process));
    ++census.processes;
    census.cpu_seconds += static_cast<double>(status.ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    census.memory += static_cast<std::uint64_t>(status.pages * sysconf(_SC_PAGESIZE));
    for (const std::string& thread : thread_folders(process)) {
      if (census.sleepiness == 0) break;
      const char state = status_in(thread).state;
      if (state == 'R') census.sleepiness = 0;
      if (state == 'D') census.sleepiness = disk_sleepiness;
    }
  }
  rusage ended{};
  getrusage(RUSAGE_CHILDREN, &ended);
  census.cpu_seconds += seconds_in(ended.ru_utime) + seconds_in(ended.ru_stime);
  census.memory = std::max(census.memory, static_cast<std::uint64_t>(ended.ru_maxrss) * 1024);
  return census;
}

void end_descendants() {
  constexpr useconds_t pause = 500;
  for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (ended > 0) continue;
    for (const pid_t process : living_descendants()) kill(process, SIGKILL);
    usleep(pause);
  }
}

}  // namespace semo::app
