#pragma once

#include <functional>
#include <optional>

#include "core/problems/host.hpp"
#include "src/kernel/context.hpp"

namespace semo::app {

/// Whether `admit` would let this work start.
[[nodiscard]] bool is_admitted(const Host& host, const kernel::Cost& cost);

/// Refuses, as `over_limit`, work that would pass the memory limit or, unless the host allows it, take over an hour.
/// `cost.seconds` is the expected wall time. `what_fits` is told which share of the work would fit, and words the
/// advice.
void admit(const Host& host, const kernel::Cost& cost, const std::function<Message(double share)>& what_fits);

/// Refuses, as `bad_input`, an instance for which one of the judge's limits was found broken.
void enforce_judge_limits(const Host& host, const std::optional<Message>& broken_limit);

/// Counts the memory that a reader holds, and refuses as `over_limit` an input that outgrows the limit.
/// The host must outlive it.
class InputAllowance {
 public:
  explicit InputAllowance(const Host& host) : host_(host) {}

  void spend(std::size_t bytes) {
    spent_ += bytes;
    if (spent_ > next_check_) check();
  }

 private:
  void check();

  const Host& host_;
  std::size_t spent_ = 0;
  std::size_t next_check_ = std::size_t{1} << 18;
};

}  // namespace semo::app
