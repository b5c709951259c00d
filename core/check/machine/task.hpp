#pragma once

// g++ 12 destroys some temporaries of a co_await expression twice. So keep braces, lambdas and ?: out of any statement
// that awaits: name those values first. tests/layers_test.py looks for them.

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace semo::app {

/// A coroutine that gives a T. It starts when it is called, so several can be under way before any is awaited.
/// `co_await`, once, gives its value or throws its exception. Destroying it cancels it, and all that it waits for.
/// What it takes by reference must outlive it.
template <class T>
class [[nodiscard]] Task {
 public:
  struct promise_type;  // NOLINT(readability-identifier-naming): the language chooses the name.
  using Handle = std::coroutine_handle<promise_type>;

  struct ResumeWaiter : std::suspend_always {
    std::coroutine_handle<> await_suspend(Handle ended) noexcept { return ended.promise().waiter; }
  };

  struct promise_type {  // NOLINT(readability-identifier-naming): the language chooses the name.
    promise_type() = default;
    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    std::suspend_never initial_suspend() noexcept { return {}; }
    ResumeWaiter final_suspend() noexcept { return {}; }
    void return_value(T result) { value.emplace(std::move(result)); }
    void unhandled_exception() { error = std::current_exception(); }

    std::optional<T> value;
    std::exception_ptr error;
    std::coroutine_handle<> waiter = std::noop_coroutine();
  };

  struct Awaiter {
    [[nodiscard]] bool await_ready() const { return handle.done(); }
    void await_suspend(std::coroutine_handle<> waiter) const { handle.promise().waiter = waiter; }
    T await_resume() const {
      if (handle.promise().error) std::rethrow_exception(handle.promise().error);
      return std::move(*handle.promise().value);
    }

    Handle handle;
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Task() {
    if (handle_) handle_.destroy();
  }

  Awaiter operator co_await() const { return {handle_}; }

  /// For a front, which does not await. Requires `is_done()`.
  T result() const { return Awaiter{handle_}.await_resume(); }
  [[nodiscard]] bool is_done() const { return handle_.done(); }

 private:
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace semo::app
