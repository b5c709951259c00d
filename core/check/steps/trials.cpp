#include "core/check/steps/trials.hpp"

#include <mutex>

#include "cli/progress.hpp"
#include "platform/console.hpp"
#include "src/kernel/parallel.hpp"

namespace semo::app {

Trials::Search Trials::find(const std::vector<std::string>& inputs, const std::function<bool(const Trial&)>& wanted,
                            const Text& label, double deadline) {
  const std::function<bool(double)> progress = progress_bar(label, settings_.language);
  show_status(label.in(settings_.language));  // The bar comes only after a second.
  std::vector<std::optional<Trial>> fresh(inputs.size());
  std::vector<std::atomic<bool>> abandon(inputs.size());
  std::mutex mutex;  // Guards all below; released only while a program runs.
  std::size_t next = 0;
  std::size_t found = inputs.size();
  double spent = seconds_;

  const auto give_up_from = [&](std::size_t index) {
    for (; index < next; ++index) abandon[index] = true;
  };
  const auto work = [&](std::unique_lock<std::mutex>& lock) {
    while (next < found && spent <= deadline) {
      const std::size_t index = next++;
      const auto known = by_input_.find(inputs[index]);
      const Trial* trial = known != by_input_.end() ? &known->second : nullptr;
      if (trial == nullptr) {
        lock.unlock();
        trial = &fresh[index].emplace(run_trial(program_, judging_, inputs[index], abandon[index]));
        lock.lock();
        if (abandon[index]) return;
        spent += trial->seconds;
      }
      if (wanted(*trial)) {
        found = index;
        give_up_from(index + 1);
      }
      if (progress) progress(static_cast<double>(index + 1) / static_cast<double>(inputs.size()));
    }
  };
  kernel::parallel_for(settings_.threads, settings_.threads, [&](std::size_t /*thread*/) {
    std::unique_lock lock(mutex);
    try {
      work(lock);
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      found = 0;
      give_up_from(0);
      throw;
    }
  });

  for (std::size_t index = 0; index < inputs.size() && index <= found; ++index) {
    std::optional<Trial>& trial = fresh[index];
    if (!trial) continue;
    seconds_ += trial->seconds;
    by_input_.try_emplace(inputs[index], std::move(*trial));
  }
  if (found == inputs.size()) return {.out_of_time = next < inputs.size()};
  return {.found = &by_input_.at(inputs[found]), .index = found};
}

}  // namespace semo::app
