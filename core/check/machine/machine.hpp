#pragma once

// Where a check meets its front. The check is a Task that places orders and sleeps; the front takes the orders, does
// them in any order or at once, and answers. Each answer lets the check go on until it has to wait again:
//
//   Machine machine(1);
//   Task<Findings> check = examine(machine, submission, settings);
//   while (auto next = machine.take()) machine.answer(next->ticket, perform(next->order));
//   Findings findings = check.result();

#include <map>

#include "core/check/machine/orders.hpp"
#include "core/check/machine/task.hpp"
#include "core/text/message.hpp"

namespace semo::app {

struct CheckProgress {
  std::size_t stage = 0;  ///< it grows whenever the share starts again
  Text label{"", ""};
  double share = 0;
};

/// It must outlive its tasks. One thread at a time may use it or them.
class Machine {
 public:
  using Ticket = std::size_t;
  struct Taken {
    Ticket ticket;
    Order order;
  };

  /// `workers` is how many orders the front does at once. It changes no result.
  explicit Machine(std::size_t workers) : workers_(workers) {}
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  // For the check.
  Task<Built> build(Build order);
  Task<Ran> run(Run order);
  Task<std::vector<SourceFile>> read(Read order);
  void begin_stage(const Text& label) { progress_ = {progress_.stage + 1, label, 0}; }
  void advance_to(double share) { progress_.share = share; }
  [[nodiscard]] std::size_t workers() const { return workers_; }

  // For the front.
  /// The oldest order that is wanted and not yet taken.
  [[nodiscard]] std::optional<Taken> take();
  /// An order that is no longer wanted may be dropped half done. Its answer is ignored.
  [[nodiscard]] bool is_wanted(Ticket ticket) const { return open_.contains(ticket); }
  void answer(Ticket ticket, Reply reply);
  /// The order could not be done: the check gets `error` where it awaits the reply.
  void fail(Ticket ticket, std::exception_ptr error);
  [[nodiscard]] const CheckProgress& progress() const { return progress_; }

 private:
  struct Slot;
  template <class Result>
  Task<Result> place(Order order);

  std::size_t workers_;
  std::map<Ticket, Slot*> open_;
  Ticket placed_ = 0;
  Ticket next_to_take_ = 0;
  CheckProgress progress_;
};

}  // namespace semo::app
