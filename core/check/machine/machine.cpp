#include "core/check/machine/machine.hpp"

namespace semo::app {

// An open order. It lives in the coroutine that waits for it, so cancelling that withdraws the order.
struct Machine::Slot {
  struct Sleep : std::suspend_always {
    void await_suspend(std::coroutine_handle<> handle) const { slot->waiter = handle; }
    Slot* slot;
  };

  Slot(Machine& owner, Order wanted) : machine(owner), ticket(owner.placed_++), order(std::move(wanted)) {
    machine.open_[ticket] = this;
  }
  Slot(const Slot&) = delete;
  Slot& operator=(const Slot&) = delete;
  ~Slot() { machine.open_.erase(ticket); }

  Machine& machine;
  Ticket ticket;
  Order order;
  Reply reply;
  std::exception_ptr error;
  std::coroutine_handle<> waiter;
};

template <class Result>
Task<Result> Machine::place(Order order) {
  Slot slot(*this, std::move(order));
  const Slot::Sleep until_answered{{}, &slot};
  co_await until_answered;
  if (slot.error) std::rethrow_exception(slot.error);
  co_return std::get<Result>(std::move(slot.reply));
}

Task<Built> Machine::build(Build order) { return place<Built>(std::move(order)); }

Task<Ran> Machine::run(Run order) { return place<Ran>(std::move(order)); }

Task<std::vector<SourceFile>> Machine::read(Read order) { return place<std::vector<SourceFile>>(std::move(order)); }

std::optional<Machine::Taken> Machine::take() {
  const auto oldest = open_.lower_bound(next_to_take_);
  if (oldest == open_.end()) return std::nullopt;
  next_to_take_ = oldest->first + 1;
  return Taken{oldest->first, std::move(oldest->second->order)};
}

void Machine::answer(Ticket ticket, Reply reply) {
  if (!is_wanted(ticket)) return;
  Slot& slot = *open_.at(ticket);
  slot.reply = std::move(reply);
  slot.waiter.resume();
}

void Machine::fail(Ticket ticket, std::exception_ptr error) {
  if (!is_wanted(ticket)) return;
  open_.at(ticket)->error = std::move(error);
  answer(ticket, Reply());
}

}  // namespace semo::app
