// One pool of worker threads serves all callers. A caller works through its own loop and idle workers join in, so
// every loop ends even if there is no worker at all.

#include "src/kernel/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "src/kernel/machine.hpp"
#include "src/kernel/timings.hpp"

namespace semo::kernel {
namespace {

struct Loop {
  [[nodiscard]] bool has_work() const { return next.load(std::memory_order_relaxed) < count; }
  [[nodiscard]] Loop& outermost() { return parent != nullptr ? parent->outermost() : *this; }
  [[nodiscard]] bool is_inside(const Loop& other) const {
    return parent != nullptr && (parent == &other || parent->is_inside(other));
  }

  const std::function<void(std::size_t)>& body;
  const std::size_t count;
  Loop* const parent;   // the loop whose body started this one
  unsigned free_seats;  // in an outermost loop: how many more workers may join it and the loops inside it
  unsigned helpers = 0;
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure{};
};

thread_local Loop* current_loop = nullptr;

void run_bodies(Loop& loop) noexcept {
  Loop* const outer = std::exchange(current_loop, &loop);
  try {
    for (std::size_t index = loop.next++; index < loop.count; index = loop.next++) loop.body(index);
  } catch (...) {
    loop.next = loop.count;
    if (!loop.failed.exchange(true)) loop.failure = std::current_exception();
  }
  current_loop = outer;
}

class Pool {
 public:
  void run(Loop& loop) {
    Lock lock(mutex_);
    if (loop.parent == nullptr) grow_to(loop.free_seats);
    open_.push_back(&loop);
    announce_change();
    lock.unlock();
    run_bodies(loop);
    lock.lock();
    std::erase(open_, &loop);
    // While its helpers finish, the caller takes only work that they started. Other work could hold it up for long,
    // or need a lock that it holds.
    while (loop.helpers > 0) {
      Loop* const inner = oldest_open([&](Loop& other) { return other.is_inside(loop); });
      inner != nullptr ? help(*inner, lock) : await_change(lock);
    }
  }

 private:
  using Lock = std::unique_lock<std::mutex>;
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  void grow_to(unsigned workers) {
    if (workers_ >= workers || Clock::now() < next_attempt_) return;
    try {
      for (; workers_ < workers; ++workers_) {
        std::thread worker([this] { serve(); });
        move_to_another_core(worker);
        worker.detach();
      }
    } catch (const std::exception&) {  // A limit on processes or memory, or a platform without threads.
      next_attempt_ = Clock::now() + std::chrono::seconds(1);
    }
  }

  [[noreturn]] void serve() {
    Lock lock(mutex_);
    while (true) {
      Loop* const loop = oldest_open([](Loop& other) { return other.outermost().free_seats > 0; });
      if (loop == nullptr) {
        await_change(lock);
        continue;
      }
      unsigned& seats = loop->outermost().free_seats;
      --seats;
      help(*loop, lock);
      ++seats;  // The loop cannot end before the lock is released.
    }
  }

  // Older loops lie further out, so their bodies are longer.
  template <class Predicate>
  Loop* oldest_open(Predicate may_join) const {
    const auto found =
        std::find_if(open_.begin(), open_.end(), [&](Loop* loop) { return loop->has_work() && may_join(*loop); });
    return found != open_.end() ? *found : nullptr;
  }

  void help(Loop& loop, Lock& lock) {
    ++loop.helpers;
    lock.unlock();
    run_bodies(loop);
    lock.lock();
    --loop.helpers;
    announce_change();
  }

  void announce_change() {
    ++changes_;
    changed_.notify_all();
  }

  // Polls for a while before it sleeps, because waking a thread takes longer than a short loop does.
  void await_change(Lock& lock) {
    const unsigned seen = changes_;
    lock.unlock();
    for (const auto start = Clock::now(); Clock::now() - start < Seconds(timing::poll_before_sleep);) {
      if (changes_ != seen && lock.try_lock()) return;
      std::this_thread::yield();
    }
    lock.lock();
    changed_.wait(lock, [&] { return changes_ != seen; });
  }

  std::mutex mutex_;  // Guards all below, and each loop's `free_seats` and `helpers`.
  std::condition_variable changed_;
  std::atomic<unsigned> changes_ = 0;  // Also read without the lock.
  std::vector<Loop*> open_;
  unsigned workers_ = 0;
  Clock::time_point next_attempt_;
};

// A pool is never destroyed, so the process can exit while workers sleep in it. The child of a fork has none of the
// workers, and perhaps a locked mutex, so it makes a new pool.
std::atomic<Pool*> process_pool = nullptr;

Pool& the_pool() {
  Pool* pool = process_pool;
  if (pool != nullptr) return *pool;
  call_in_forked_child([] { process_pool = nullptr; });
  auto fresh = std::make_unique<Pool>();
  return process_pool.compare_exchange_strong(pool, fresh.get()) ? *fresh.release() : *pool;
}

}  // namespace

void parallel_for(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& body) {
  if (threads <= 1 || count <= 1) {
    for (std::size_t index = 0; index < count; ++index) body(index);
    return;
  }
  Loop loop{.body = body, .count = count, .parent = current_loop, .free_seats = threads - 1};
  the_pool().run(loop);
  if (loop.failure) std::rethrow_exception(loop.failure);
}

}  // namespace semo::kernel
