#include "core/counting/resuming.hpp"

#include "src/kernel/hash.hpp"

namespace semo::app {

// Saved work is found by this, so it can never change.
std::uint64_t Resuming::name_of(const Subject& subject) const {
  return kernel::mixed(
      0, formatted("{} {} {} {} {}", subject.kind().problem, subject.identity(), static_cast<int>(question_.counted),
                   question_.modulus.value_or(0), question_.probabilities ? 1 : 0));
}

std::optional<std::vector<mpz_class>> Resuming::find(const Subject& subject) {
  return answers_.find([&] { return name_of(subject); });
}

std::vector<mpz_class> Resuming::answer(const Subject& subject, const matching::Plan& plan,
                                        const kernel::Context& context) {
  // On one thread, or a run with more threads would not look for what a run with fewer saved.
  const double seconds = outermost_.is_on() ? plan.cost(1).seconds : 0;
  return answers_.answer([&] { return name_of(subject); }, plan, seconds, context);
}

matching::Tally Resuming::share(const Subject& subject, const matching::Plan& plan, std::uint64_t first,
                                std::uint64_t step, kernel::Context context) {
  kernel::Checkpoint checkpoint(&outermost_, {name_of(subject), first, step});
  context.checkpoint = &checkpoint;
  return plan.share(kernel::saturated_size(first), kernel::saturated_size(step), context);
}

}  // namespace semo::app
