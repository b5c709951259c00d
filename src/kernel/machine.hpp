#pragma once

// The library's only calls to the operating system.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <thread>

namespace semo::kernel {

/// How many threads can work at once: the least of the cores that the process may run on, its cgroup's CPU quota, and
/// the stacks that its rlimits have room for. The first call reads files, which takes about 0.1 ms.
[[nodiscard]] unsigned core_count();

/// Bytes that a count may take: three quarters of the least of physical memory, the cgroup's limit and the rlimits.
[[nodiscard]] std::uint64_t usable_memory();

// The tightest limits on the cgroups named in `membership` (the text of /proc/self/cgroup) and on their parents, in
// either version of cgroups.
[[nodiscard]] std::optional<std::uint64_t> cgroup_memory_limit(const std::string& membership, const std::string& mount);
/// In whole cores, rounded down so that no estimate is too low, but at least 1.
[[nodiscard]] std::optional<std::uint64_t> cgroup_core_limit(const std::string& membership, const std::string& mount);

/// Linux may queue a new thread behind its creator for over 10 ms while other cores idle. This moves it to one of them,
/// and leaves it free to run on any. Until then the thread must not ask for `core_count`.
void move_to_another_core(std::thread& thread);

/// Has every later fork call `function` in the child.
void call_in_forked_child(void (*function)());

/// Asks for huge pages, which make the first touch of a large array several times cheaper. Only a hint.
void prefer_huge_pages(void* start, std::size_t bytes);

[[nodiscard]] bool has_arm_crypto();

}  // namespace semo::kernel
