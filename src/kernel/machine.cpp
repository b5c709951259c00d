#include "src/kernel/machine.hpp"

#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#if defined(__linux__)
#include <sched.h>
#include <sys/auxv.h>
#endif

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <string_view>

namespace semo::kernel {
namespace {

#if defined(__wasm__)
constexpr bool in_browser = true;
#else
constexpr bool in_browser = false;
#endif

std::string small_file(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "re");
  if (file == nullptr) return {};
  std::string text(4096, '\0');
  text.resize(std::fread(text.data(), 1, text.size(), file));
  std::fclose(file);
  return text;
}

using Limit = std::optional<std::uint64_t>;

// Nothing for "max" and "-1", which mean no limit.
Limit leading_number(std::string_view text) {
  std::uint64_t number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc{}) return std::nullopt;
  return number;
}

// A line of `membership` is "number:controllers:path". Version 2 names no controllers.
template <class Read>
Limit tightest_limit(const std::string& membership, const std::string& mount, const std::string& controller,
                     Read limit_in) {
  Limit tightest;
  for (std::size_t start = 0, end = 0; start < membership.size(); start = end + 1) {
    end = std::min(membership.find('\n', start), membership.size());
    const std::size_t first = membership.find(':', start);
    const std::size_t second = membership.find(':', first + 1);
    if (first >= end || second >= end) continue;
    const bool is_version2 = second == first + 1;
    const std::string controllers = ',' + membership.substr(first + 1, second - first - 1) + ',';
    if (!is_version2 && controllers.find(',' + controller + ',') == std::string::npos) continue;
    const std::string root = is_version2 ? mount : (mount + '/').append(controller);
    std::string group = membership.substr(second + 1, end - second - 1);
    if (group == "/") group.clear();
    for (;; group.resize(group.rfind('/'))) {
      const Limit limit = limit_in(root + group, is_version2);
      if (limit) tightest = std::min(tightest.value_or(*limit), *limit);
      if (!group.starts_with('/')) break;
    }
  }
  return tightest;
}

const std::string& own_cgroups() {
  static const std::string membership = small_file("/proc/self/cgroup");
  return membership;
}

template <class Resource>
std::uint64_t soft_limit(Resource resource) {
  rlimit limit{};
  return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? limit.rlim_cur : UINT64_MAX;
}

std::uint64_t address_space() {
  return std::min<std::uint64_t>({soft_limit(RLIMIT_AS), soft_limit(RLIMIT_DATA), SIZE_MAX});
}

#if defined(__linux__)
using CoreSet = std::array<cpu_set_t, 8>;  // One set holds only 1024 cores.
#endif

unsigned allowed_cores() {
#if defined(__linux__)
  CoreSet allowed{};
  if (sched_getaffinity(0, sizeof allowed, allowed.data()) == 0) {
    return static_cast<unsigned>(CPU_COUNT_S(sizeof allowed, allowed.data()));
  }
#endif
  return static_cast<unsigned>(std::max(1L, sysconf(_SC_NPROCESSORS_ONLN)));
}

}  // namespace

unsigned core_count() {
  if (in_browser) return 1;
  static const Limit quota = cgroup_core_limit(own_cgroups(), "/sys/fs/cgroup");
  // A thread's stack is as large as the stack limit, and stacks get the quarter that `usable_memory` leaves.
  constexpr std::uint64_t usual_stack = 8 << 20;
  const std::uint64_t stack = soft_limit(RLIMIT_STACK);
  const std::uint64_t stacks = address_space() / 4 / (stack == UINT64_MAX ? usual_stack : std::max(stack, usual_stack));
  return static_cast<unsigned>(std::min<std::uint64_t>({allowed_cores(), quota.value_or(UINT64_MAX), 1 + stacks}));
}

Limit cgroup_memory_limit(const std::string& membership, const std::string& mount) {
  return tightest_limit(membership, mount, "memory", [](const std::string& group, bool is_version2) {
    return leading_number(small_file(group + (is_version2 ? "/memory.max" : "/memory.limit_in_bytes")));
  });
}

Limit cgroup_core_limit(const std::string& membership, const std::string& mount) {
  return tightest_limit(membership, mount, "cpu", [](const std::string& group, bool is_version2) -> Limit {
    const std::string text = small_file(group + (is_version2 ? "/cpu.max" : "/cpu.cfs_quota_us"));
    const Limit quota = leading_number(text);
    if (!quota) return std::nullopt;
    const Limit period =
        leading_number(is_version2 ? text.substr(text.find(' ') + 1) : small_file(group + "/cpu.cfs_period_us"));
    if (!period || *period == 0) return std::nullopt;
    return std::max<std::uint64_t>(1, *quota / *period);
  });
}

std::uint64_t usable_memory() {
  // A page cannot ask what is free, and a phone ends one that takes much more than this.
  if (in_browser) return std::uint64_t{1} << 30;
  const std::uint64_t physical =
      static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  const Limit cgroup = cgroup_memory_limit(own_cgroups(), "/sys/fs/cgroup");
  // The last quarter is for the program, its threads' stacks and the system.
  return std::min({physical, cgroup.value_or(physical), address_space()}) / 4 * 3;
}

void move_to_another_core([[maybe_unused]] std::thread& thread) {
#if defined(__linux__)
  CoreSet allowed{};
  const int own = sched_getcpu();
  if (own < 0 || sched_getaffinity(0, sizeof allowed, allowed.data()) != 0) return;
  CoreSet others = allowed;
  CPU_CLR_S(static_cast<std::size_t>(own), sizeof others, others.data());
  if (pthread_setaffinity_np(thread.native_handle(), sizeof others, others.data()) == 0)
    pthread_setaffinity_np(thread.native_handle(), sizeof allowed, allowed.data());
#endif
}

void call_in_forked_child(void (*function)()) { pthread_atfork(nullptr, nullptr, function); }

void prefer_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#if defined(MADV_HUGEPAGE)
  constexpr std::size_t page = 4096;
  const std::size_t skipped = (page - reinterpret_cast<std::uintptr_t>(start) % page) % page;
  if (bytes >= skipped + (std::size_t{4} << 20)) {
    madvise(static_cast<char*>(start) + skipped, bytes - skipped, MADV_HUGEPAGE);
  }
#endif
}

bool has_arm_crypto() {
#if defined(__aarch64__) && defined(__linux__)
  return (getauxval(AT_HWCAP) & HWCAP_AES) != 0;
#else
  return false;
#endif
}

}  // namespace semo::kernel
