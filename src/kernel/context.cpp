#include "src/kernel/context.hpp"

#include <algorithm>
#include <climits>
#include <string>

#include "semo/error.hpp"
#include "src/kernel/machine.hpp"
#include "src/kernel/timings.hpp"

namespace semo::kernel {

Context::Context(const Options& options)
    : most_threads(options.threads != 0 ? options.threads : UINT_MAX),
      max_memory(options.max_memory),
      target(best_target()),
      progress(options.progress) {}

std::uint64_t Context::memory_limit() const { return max_memory != 0 ? saturated_size(max_memory) : usable_memory(); }

bool Context::fits(double bytes) const {
  constexpr double always_available = 8 << 20;  // Spares small runs the look at the cgroup files.
  if (max_memory == 0 && bytes <= always_available) return true;
  return bytes <= static_cast<double>(memory_limit());
}

void Context::require_memory(double bytes) const {
  if (fits(bytes)) return;
  const auto needed = static_cast<std::uint64_t>(std::min(bytes, 1e19));
  throw Error(Error::Kind::over_limit, "the count needs about " + std::to_string(needed) +
                                           " bytes of memory, and the limit is " + std::to_string(memory_limit()));
}

unsigned Context::threads() const {
  return most_threads == 1 ? 1 : std::min(most_threads, cores ? *cores : core_count());
}

unsigned Context::threads_for(double seconds) const {
  const double worthwhile = seconds / timing::work_per_thread;
  return worthwhile >= 2 ? static_cast<unsigned>(std::min<double>(worthwhile, threads())) : 1;
}

}  // namespace semo::kernel
