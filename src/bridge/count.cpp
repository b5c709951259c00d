// Chooses the method.

#include "src/bridge/count.hpp"

#include <string>

#include "src/bridge/band.hpp"
#include "src/bridge/methods.hpp"
#include "src/kernel/timings.hpp"

namespace semo::bridge {
namespace {

class Instance {
 public:
  Instance(std::string_view scroll, std::string_view devil, std::string_view angel)
      : bridges_{devil, angel}, letters_(letters_in(scroll)), stones_(letters_in(devil)), alphabet_(scroll) {
    if (letters_ == 0) throw Error(Error::Kind::invalid_argument, "the scroll is empty");
    if (const std::size_t other = letters_in(angel); other != stones_) {
      throw Error(Error::Kind::invalid_argument, "the angel's bridge has " + std::to_string(other) +
                                                     " stones, but the devil's has " + std::to_string(stones_));
    }
  }

  [[nodiscard]] bool scroll_is_too_long() const { return letters_ > stones_; }

  // The sparse estimates assume that the stones are spread evenly over the scroll's letters.
  [[nodiscard]] kernel::Cost exact_cost() const {
    const double limbs = choice_bits(stones(), letters()) / 64 + 2;
    return {visits() * (timing::exact_visit + limbs * timing::exact_visit_limb),
            8 * stones() + letters() * (16 * limbs + 64)};
  }
  [[nodiscard]] kernel::Cost sparse_cost() const {
    return {visits() * timing::sparse_visit + stones() * timing::sparse_stone, 8 * stones() + 64 * letters()};
  }
  [[nodiscard]] kernel::Cost dense_cost(std::uint64_t modulus, kernel::Target target) const {
    const std::size_t word_bytes = modulus <= largest_narrow_modulus ? 4 : 8;
    const double rows = letters() / static_cast<double>(lanes_of(target, word_bytes));
    const auto cell_bytes = static_cast<double>(word_bytes * (alphabet_.size() + 2 + 2 * word_bytes));
    return {2 * stones() * (timing::dense_stone + rows * timing::dense_vector), 2 * stones() + letters() * cell_bytes};
  }
  [[nodiscard]] bool prefers_dense(std::uint64_t modulus, kernel::Target target) const {
    return alphabet_.size() <= 256 && dense_cost(modulus, target).seconds < sparse_cost().seconds;
  }

  [[nodiscard]] Symbols symbols() const { return alphabet_.symbols(bridges_[0], bridges_[1]); }
  [[nodiscard]] ByteSymbols byte_symbols(std::string& storage) const {
    return alphabet_.byte_symbols(bridges_[0], bridges_[1], storage);
  }

 private:
  [[nodiscard]] double letters() const { return static_cast<double>(letters_); }
  [[nodiscard]] double stones() const { return static_cast<double>(stones_); }
  [[nodiscard]] double visits() const { return 2 * stones() * letters() / static_cast<double>(alphabet_.size() - 1); }

  std::array<std::string_view, 2> bridges_;
  std::size_t letters_;
  std::size_t stones_;
  Alphabet alphabet_;
};

// Checks the memory, and keeps as many threads as the work is worth.
kernel::Context context_for(const kernel::Cost& cost, const Options& options) {
  kernel::Context context(options);
  context.require_memory(cost.bytes);
  context.most_threads = context.threads_for(cost.seconds);
  return context;
}

}  // namespace

kernel::Cost cost_of(std::string_view scroll, std::string_view devil, std::string_view angel,
                     std::optional<std::uint64_t> modulus, kernel::Target target) {
  const Instance instance(scroll, devil, angel);
  if (instance.scroll_is_too_long()) return {};
  if (!modulus) return instance.exact_cost();
  return instance.prefers_dense(*modulus, target) ? instance.dense_cost(*modulus, target) : instance.sparse_cost();
}

mpz_class count(std::string_view scroll, std::string_view devil, std::string_view angel, const Options& options) {
  const Instance instance(scroll, devil, angel);
  if (instance.scroll_is_too_long()) return 0;
  const kernel::Context context = context_for(instance.exact_cost(), options);
  return count_sparse(instance.symbols(), context);
}

std::uint64_t count_mod(std::string_view scroll, std::string_view devil, std::string_view angel, std::uint64_t modulus,
                        const Options& options) {
  const kernel::Modulus checked(modulus);
  const Instance instance(scroll, devil, angel);
  if (instance.scroll_is_too_long()) return 0;
  if (!instance.prefers_dense(modulus, kernel::best_target())) {
    const kernel::Context context = context_for(instance.sparse_cost(), options);
    return count_mod_sparse(instance.symbols(), checked, context);
  }
  const kernel::Context context = context_for(instance.dense_cost(modulus, kernel::best_target()), options);
  std::string storage;
  return count_mod_dense(instance.byte_symbols(storage), checked, context);
}

}  // namespace semo::bridge
