#pragma once

#include <list>
#include <memory>

#include "core/check/machine/task.hpp"

namespace semo::app {

/// A task that any number of others may await, at any time. Destroying it cancels the task, so it must outlive them.
template <class T>
class Shared {
 public:
  explicit Shared(Task<T> task) : keeper_(keep(std::move(task), state_)) {}

  /// The value, which lives as long as this does. If the task threw, each caller gets the exception.
  Task<const T*> get() const {
    if (!state_->value && !state_->error) {
      const Waiter waiter(state_);
      co_await waiter.sleep();
    }
    if (state_->error) std::rethrow_exception(state_->error);
    co_return &*state_->value;
  }

 private:
  struct State {
    std::optional<T> value;
    std::exception_ptr error;
    std::list<std::coroutine_handle<>*> waiters;
  };

  // It leaves the queue if its coroutine is cancelled.
  class Waiter {
   public:
    struct Sleep : std::suspend_always {
      void await_suspend(std::coroutine_handle<> sleeper) const { *handle = sleeper; }
      std::coroutine_handle<>* handle;
    };

    explicit Waiter(std::shared_ptr<State> state) : state_(std::move(state)) { state_->waiters.push_back(&handle_); }
    Waiter(const Waiter&) = delete;
    Waiter& operator=(const Waiter&) = delete;
    ~Waiter() { state_->waiters.remove(&handle_); }
    [[nodiscard]] Sleep sleep() const { return {{}, &handle_}; }

   private:
    std::shared_ptr<State> state_;
    mutable std::coroutine_handle<> handle_;
  };

  // A waiter that wakes may destroy the keeper, which is allowed only while that is suspended.
  struct WakeAll : std::suspend_always {
    void await_suspend(std::coroutine_handle<> /*keeper*/) const {
      const std::shared_ptr<State> kept = *state;
      while (!kept->waiters.empty()) {
        const std::coroutine_handle<> next = *kept->waiters.front();
        kept->waiters.pop_front();
        next.resume();
      }
    }
    const std::shared_ptr<State>* state;
  };

  static Task<bool> keep(Task<T> task, std::shared_ptr<State> state) {
    try {
      T value = co_await task;
      state->value.emplace(std::move(value));
    } catch (...) {
      state->error = std::current_exception();
    }
    const WakeAll wake_all{{}, &state};
    co_await wake_all;
    co_return true;
  }

  std::shared_ptr<State> state_ = std::make_shared<State>();
  Task<bool> keeper_;
};

}  // namespace semo::app
