#include "core/problems/admission.hpp"

#include <algorithm>

#include "core/text/failure.hpp"

namespace semo::app {
namespace {

constexpr double hour = 3600;

}  // namespace

bool is_admitted(const Host& host, const kernel::Cost& cost) {
  return (host.allows_long_work || cost.seconds <= hour) && host.fits(cost.bytes);
}

void admit(const Host& host, const kernel::Cost& cost, const std::function<Message(double share)>& what_fits) {
  const double time_share = host.allows_long_work || cost.seconds <= hour ? 1 : hour / cost.seconds;
  if (!host.fits(cost.bytes)) {
    const auto limit = static_cast<double>(host.memory_limit());
    throw Failure(Fault::over_limit,
                  say("메모리가 약 {} 필요한데 한도({})는 {}입니다. {}",
                      "this needs about {} of memory, and the limit ({}) is {}; {}", byte_size(cost.bytes),
                      host.terms->memory_limit, byte_size(limit), what_fits(std::min(time_share, limit / cost.bytes))));
  }
  if (time_share < 1) {
    throw Failure(Fault::over_limit, say("예상 시간은 약 {}입니다. 1시간이 넘는 작업은 {}가 있어야 시작합니다. {}",
                                         "this would take about {}, and the limit is one hour without {}; {}",
                                         duration(cost.seconds), host.terms->long_work, what_fits(time_share)));
  }
}

void enforce_judge_limits(const Host& host, const std::optional<Message>& broken_limit) {
  if (!broken_limit) return;
  throw Failure(Fault::bad_input, say("원래 문제의 제한을 벗어났습니다({}): {}", "outside the judge's limits ({}): {}",
                                      host.terms->strict, *broken_limit));
}

void InputAllowance::check() {
  next_check_ = spent_ + spent_ / 4;
  const auto spent = static_cast<double>(spent_);
  // A growing buffer holds its old and its new storage at once.
  admit(host_, {.bytes = 3 * spent}, [&](double share) {
    return say("입력은 약 {}까지 담을 수 있습니다", "an input that takes up to {} would fit", byte_size(share * spent));
  });
}

}  // namespace semo::app
