#include "core/problems/bridge/solve.hpp"

#include <algorithm>

#include "core/problems/admission.hpp"
#include "core/problems/bridge/limits.hpp"
#include "src/bridge/count.hpp"
#include "src/bridge/symbols.hpp"
#include "src/kernel/gmp_words.hpp"

namespace semo::app::bridge {

mpz_class solve(const Instance& instance, const Query& query, const Host& host) {
  if (query.strict) enforce_judge_limits(host, broken_limit(instance));
  const auto& [scroll, devil, angel] = instance;
  kernel::Cost cost = semo::bridge::cost_of(scroll, devil, angel, query.modulus, kernel::best_target());
  cost.seconds /= std::min(kernel::Context(host.quiet_options()).threads_for(cost.seconds), 2U);
  admit(host, cost, [&](double share) {
    const double letters = share * static_cast<double>(semo::bridge::letters_in(instance.scroll));
    Message shorter = say("두루마리가 약 {:.0f}글자라면 됩니다", "a scroll of about {:.0f} letters would fit", letters);
    if (query.modulus) return shorter;
    return shorter + say(". {}을 쓰면 훨씬 가볍습니다", ", and {} needs far less", host.terms->modulus);
  });
  if (query.modulus) {
    return kernel::to_mpz(semo::bridge::count_mod(scroll, devil, angel, *query.modulus, host.options()));
  }
  return semo::bridge::count(scroll, devil, angel, host.options());
}

}  // namespace semo::app::bridge
