// Chooses the method.

#include "src/bridge/count.hpp"

#include <algorithm>

#include "src/kernel/checkpoint.hpp"
#include "src/kernel/gmp_words.hpp"
#include "src/kernel/hash.hpp"
#include "src/kernel/timings.hpp"

namespace semo::bridge {
namespace {

// From a sample of the stones, which steps by the golden ratio so as not to fall in with a period of theirs.
double match_share_of(const Symbols& symbols) {
  std::vector<std::size_t> places(symbols.alphabet());
  for (const std::uint32_t symbol : symbols.scroll()) ++places[symbol];
  const std::size_t samples = std::min<std::size_t>(symbols.stones(), 256);
  double matches = 0;
  for (std::size_t sample = 0; sample < samples; ++sample) {
    const double share = static_cast<double>(sample * 377 % 610) / 610;
    const auto stone = static_cast<std::size_t>(share * static_cast<double>(symbols.stones()));
    matches += static_cast<double>(places[symbols.at(0, stone)] + places[symbols.at(1, stone)]);
  }
  return matches / (2 * static_cast<double>(samples) * static_cast<double>(symbols.scroll().size()));
}

std::uint64_t hash_of(const Symbols& symbols) {
  std::uint64_t hash = kernel::mixed(kernel::mixed(0, "bridge"), symbols.scroll().size());
  for (const std::uint32_t symbol : symbols.scroll()) hash = kernel::mixed(hash, symbol);
  for (std::size_t stone = 0; stone < symbols.stones(); ++stone)
    hash = kernel::mixed(hash, std::uint64_t{symbols.at(0, stone)} << 32 | symbols.at(1, stone));
  return hash;
}

mpz_class count_if_it_fits(std::string_view scroll, std::string_view devil, std::string_view angel,
                           std::optional<std::uint64_t> modulus, const Options& options) {
  const kernel::Context context(options);
  context.require_memory(Count::bytes_to_plan(scroll, devil, angel));
  return Count(scroll, devil, angel, modulus, context).run(context);
}

}  // namespace

Count::Count(std::string_view scroll, std::string_view devil, std::string_view angel,
             std::optional<std::uint64_t> modulus, const kernel::Context& context)
    : modulus_(modulus), table_(Symbols(scroll, devil, angel)) {
  if (table_.bands.empty()) return;
  const bool are_ascii =
      scroll.size() + devil.size() + angel.size() == table_.symbols.scroll().size() + 2 * table_.symbols.stones();
  const double held = table_bytes(scroll.size(), devil.size(), are_ascii);
  if (modulus_) {
    const double share = match_share_of(table_.symbols);
    cost_ = place_lists_cost(table_, share);
    for (const Kernel kind : {Kernel::masks, Kernel::pair_lists}) {
      if (!table_.symbols.fits_bytes()) break;
      const kernel::Cost cost = rectangles_cost(table_, kind, share, *modulus_, context.target);
      if (cost.seconds >= cost_.seconds || !context.fits(held + cost.bytes)) continue;
      kernel_ = kind;
      cost_ = cost;
    }
  } else {
    cost_ = exact_cost(table_);
  }
  cost_.bytes += held;
}

double Count::bytes_to_plan(std::string_view scroll, std::string_view devil, std::string_view angel) {
  return table_bytes(scroll.size(), devil.size(), is_ascii(scroll) && is_ascii(devil) && is_ascii(angel));
}

mpz_class Count::run(kernel::Context context) const {
  context.require_memory(cost_.bytes);
  // The two ends never wait for each other, so far shorter work repays the second thread than any further one.
  context.most_threads = std::max(context.threads_for(cost_.seconds),
                                  cost_.seconds > timing::work_for_two_ends ? std::min(2U, context.threads()) : 1);
  // Saving copies the cells.
  const bool saves = context.checkpoint != nullptr && cost_.seconds > 1 && context.fits(2 * cost_.bytes);
  constexpr std::uint64_t format = 1;
  kernel::Checkpoint checkpoint(saves ? context.checkpoint : nullptr,
                                {saves ? hash_of(table_.symbols) : 0, modulus_ ? modulus_->value() : 0, format});
  context.checkpoint = &checkpoint;
  if (!modulus_) return count_by_place_lists(table_, context);
  return kernel::to_mpz(kernel_ ? count_by_rectangles(table_, *kernel_, *modulus_, context)
                                : count_by_place_lists(table_, *modulus_, context));
}

mpz_class count(std::string_view scroll, std::string_view devil, std::string_view angel, const Options& options) {
  return count_if_it_fits(scroll, devil, angel, std::nullopt, options);
}

std::uint64_t count_mod(std::string_view scroll, std::string_view devil, std::string_view angel, std::uint64_t modulus,
                        const Options& options) {
  return kernel::to_word(count_if_it_fits(scroll, devil, angel, modulus, options));
}

}  // namespace semo::bridge
