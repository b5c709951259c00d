#include "platform/pool.hpp"

#include <condition_variable>
#include <map>
#include <mutex>

#include "src/kernel/parallel.hpp"

namespace semo::app {

// The worker that brings an answer also moves the check on, so no order starts that this answer makes needless.
void drive(Machine& machine, const Performer& perform, const std::function<void(const CheckProgress&)>& show) {
  std::mutex mutex;  // Guards the machine and `under_way`; released only while an order is done.
  std::condition_variable changed;
  std::map<Machine::Ticket, std::atomic<bool>> under_way;

  const auto do_order = [&](const Machine::Taken& taken, std::unique_lock<std::mutex>& lock) {
    const std::atomic<bool>& abandon = under_way[taken.ticket];
    Reply reply;
    std::exception_ptr error;
    try {
      show(machine.progress());
      lock.unlock();
      reply = perform(taken.order, abandon);
      lock.lock();
      show(machine.progress());
    } catch (...) {
      error = std::current_exception();
    }
    if (!lock.owns_lock()) lock.lock();
    under_way.erase(taken.ticket);
    if (error) {
      machine.fail(taken.ticket, std::move(error));
    } else {
      machine.answer(taken.ticket, std::move(reply));
    }
    for (auto& [ticket, flag] : under_way) flag = !machine.is_wanted(ticket);
    changed.notify_all();
  };
  kernel::parallel_for(machine.workers(), static_cast<unsigned>(machine.workers()), [&](std::size_t /*worker*/) {
    std::unique_lock lock(mutex);
    while (true) {
      if (const std::optional<Machine::Taken> taken = machine.take()) {
        do_order(*taken, lock);
      } else if (under_way.empty()) {
        return;
      } else {
        changed.wait(lock);
      }
    }
  });
}

}  // namespace semo::app
