#pragma once

#include <functional>

#include "cli/request.hpp"
#include "src/kernel/context.hpp"

namespace semo::app {

/// Refuses, with exit code 3, work that would pass the memory limit or, without --force, take over an hour.
/// `cost.seconds` is the expected wall time. `what_fits` is told which share of the work would fit, and words the
/// advice.
void admit(const Request& request, const kernel::Cost& cost, const std::function<Message(double share)>& what_fits);

/// With --strict, refuses with exit code 2 an instance that breaks the judge's limits. `broken_limit` runs only then.
void enforce_strict(const Request& request, const std::function<std::optional<Message>()>& broken_limit);

/// Counts the memory that a reader holds, and refuses with exit code 3 an input that outgrows the limit.
class InputAllowance {
 public:
  explicit InputAllowance(const Request& request) : request_(request) {}

  void spend(std::size_t bytes) {
    spent_ += bytes;
    if (spent_ > next_check_) check();
  }

 private:
  void check();

  const Request& request_;
  std::size_t spent_ = 0;
  std::size_t next_check_ = std::size_t{1} << 18;
};

}  // namespace semo::app
