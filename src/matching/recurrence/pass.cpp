#include "src/matching/recurrence/pass.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "semo/error.hpp"
#include "src/kernel/gmp_words.hpp"
#include "src/kernel/parallel.hpp"
#include "src/kernel/primes.hpp"
#include "src/kernel/timings.hpp"
#include "src/matching/recurrence/periods.hpp"
#include "src/matching/sweep/values.hpp"

namespace semo::matching {
namespace {

// How the residues are found, and how many passes run at once.
class Passes {
 public:
  Passes(const Strip& strip, TermRange range, const Question& question, const kernel::Context& context)
      : strip_(strip),
        counted_(question.counted),
        target_(context.target),
        by_paths_(passes_by_paths(strip, counted_)) {
    prime_bits = by_paths_ ? 63 : 31;
    one_ = cost_of_one(range, question.modulus.value_or((std::uint64_t{1} << prime_bits) - 1));
    // Each prime gives nearly all its bits, and one more is the check.
    count = question.modulus
                ? 1
                : bits_of_a_period(strip, counted_) * static_cast<double>(range.last) / (prime_bits - 0.01) + 2;
    const unsigned threads = context.threads_for(count * one_.seconds);
    at_once = count > 1 && context.fits(2 * threads * one_.bytes) ? threads : 1;
    threads_each_ = threads / at_once;
  }

  void run(TermRange range, std::uint64_t modulus, kernel::Meter& meter, const recurrence::ResidueVisitor& visit,
           kernel::Checkpoint& outer) const {
    by_paths_
        ? recurrence::count_paths(strip_, range, kernel::Modulus(modulus), meter, visit, &outer)
        : recurrence::sweep_periods(strip_, counted_, range, modulus, threads_each_, target_, meter, visit, &outer);
  }

  [[nodiscard]] double work() const { return count * one_.seconds; }
  [[nodiscard]] kernel::Cost cost() const {
    constexpr double least_shared_bytes = 1 << 20;
    const double sharing = one_.bytes >= least_shared_bytes ? timing::shared_array_gain * (threads_each_ - 1) : 0;
    return {work() / (at_once + sharing), at_once * one_.bytes};
  }

  int prime_bits;
  double count;
  unsigned at_once;

 private:
  [[nodiscard]] kernel::Cost cost_of_one(TermRange range, std::uint64_t modulus) const {
    return by_paths_ ? recurrence::paths_cost(strip_, range)
                     : recurrence::periods_cost(strip_, counted_, range, modulus);
  }

  const Strip& strip_;
  Counted counted_;
  kernel::Target target_;
  bool by_paths_;
  kernel::Cost one_;
  unsigned threads_each_;
};

// One more prime for Garner's method, which builds each count a prime at a time.
struct NextPrime {
  NextPrime(std::uint64_t value, const mpz_class& product)
      : prime(value), earlier(product), inverse(prime.power(kernel::residue_of(product, value), value - 2)) {}

  // Returns whether the count changed.
  bool lift(mpz_class& count, std::uint64_t residue) const {
    const std::uint64_t gap = prime.subtract(residue, kernel::residue_of(count, prime.value()));
    count += earlier * kernel::to_mpz(prime.multiply(gap, inverse));
    return gap != 0;
  }

  kernel::Modulus prime;
  mpz_class earlier;  // the product of the primes before it
  std::uint64_t inverse;
  std::vector<std::uint64_t> residues{};
};

// A short strip needs few primes, so its count is handed on while the longer ones wait for more.
void count_exactly(const Passes& passes, TermRange range, double bits_a_period, kernel::Meter& meter,
                   const TermVisitor& visit, kernel::Checkpoint& outer, double spare_bytes) {
  // What is saved after a round of primes: the counts, the product of the primes so far, and the last of them.
  kernel::Checkpoint checkpoint(&outer, {static_cast<std::uint64_t>(passes.prime_bits)});
  const auto terms = static_cast<std::size_t>(range.last - range.first + 1);
  std::vector<mpz_class> counts;
  std::size_t done = sweep::resume_values(checkpoint, terms, counts);
  if (counts.size() != terms + 2) {
    done = 0;
    counts.assign(terms, 0);
    counts.insert(counts.end(), {1, kernel::to_mpz(std::uint64_t{1} << passes.prime_bits)});
  }
  mpz_class& product = counts[terms];
  std::uint64_t prime = kernel::to_word(counts.back());
  for (std::size_t term = 0; term < done; ++term) visit(counts[term]);
  meter.advance(passes.work() * static_cast<double>(done) / static_cast<double>(terms));
  while (done < terms) {
    std::vector<NextPrime> primes;
    while (primes.size() < passes.at_once) {
      prime = kernel::primes_below(prime, 1).front();
      primes.emplace_back(prime, product);
      product *= kernel::to_mpz(prime);
    }
    kernel::parallel_for(primes.size(), passes.at_once, [&](std::size_t at) {
      passes.run(
          {range.first + done, range.last}, primes[at].prime.value(), meter,
          [&](std::uint64_t residue) { primes[at].residues.push_back(residue); }, checkpoint);
    });
    const auto known_bits = static_cast<double>(mpz_sizeinbase(primes.back().earlier.get_mpz_t(), 2) - 1);
    const auto is_known = [&](std::size_t term) {
      return bits_a_period * static_cast<double>(range.first + term) < known_bits;
    };
    kernel::parallel_for(passes.at_once, passes.at_once, [&](std::size_t thread) {
      for (std::size_t term = done + thread; term < terms; term += passes.at_once) {
        bool has_changed = false;
        for (const NextPrime& next : primes) has_changed = next.lift(counts[term], next.residues[term - done]);
        if (has_changed && is_known(term))
          throw Error(Error::Kind::internal, "the check prime disagrees with the count");
      }
    });
    for (; done < terms && is_known(done); ++done) {
      visit(counts[done]);
      if (spare_bytes <= 0) counts[done] = mpz_class();
    }
    counts.back() = kernel::to_mpz(prime);
    if (spare_bytes > 0) sweep::save_values(checkpoint, done, terms, counts, spare_bytes);
  }
}

}  // namespace

bool passes_by_paths(const Strip& strip, Counted counted) {
  constexpr Vertex narrowest = 13;
  return counted == Counted::pairs_only && strip.tracks >= narrowest && recurrence::has_paths(strip);
}

// A vertex of degree d adds at most the factor sqrt(1 + d), by Godsil and Gutman's determinant and Hadamard's bound. By
// pairs only it is d!^(1 / 2d), by Kahn and Lovász.
double bits_of_a_period(const Strip& strip, Counted counted) {
  std::vector<double> rungs(strip.tracks);
  double bits = 0;
  for (int period = 0; period < 2; ++period) {
    bits = 0;  // The first period only finds the rungs that the second starts with.
    for (const Strip::Move move : strip.period) {
      if (move.other != no_vertex) {
        ++rungs[move.track];
        ++rungs[move.other];
        continue;
      }
      const double degree = 2 + std::exchange(rungs[move.track], 0);
      bits += counted == Counted::pairs_only ? std::log2(std::tgamma(degree + 1)) / (2 * degree)
                                             : std::log2(1 + degree) / 2;
    }
  }
  return bits;
}

void count_in_one_pass(const Strip& strip, TermRange range, const Question& question, const kernel::Context& context,
                       const TermVisitor& visit) {
  const kernel::Cost cost = pass_cost(strip, range, question, context);
  context.require_memory(cost.bytes);
  const Passes passes(strip, range, question, context);
  kernel::Meter meter(context, passes.work());
  constexpr double worth_saving = 1e-3;
  kernel::Checkpoint checkpoint(cost.seconds > worth_saving ? context.checkpoint : nullptr,
                                {strip.hash(), static_cast<std::uint64_t>(question.counted),
                                 question.modulus.value_or(0), range.first, range.last});
  if (!question.modulus) {
    // To be saved, the counts that were handed on must be kept too, and all of them copied.
    const double spare_bytes = checkpoint.is_on() && context.fits(8 * cost.bytes) ? 4 * cost.bytes : 0;
    return count_exactly(passes, range, bits_of_a_period(strip, question.counted), meter, visit, checkpoint,
                         spare_bytes);
  }
  mpz_class count;
  passes.run(
      range, kernel::Modulus(*question.modulus).value(), meter,
      [&](std::uint64_t residue) {
        set_count(count, residue);
        visit(count);
      },
      checkpoint);
}

kernel::Cost pass_cost(const Strip& strip, TermRange range, const Question& question, const kernel::Context& context) {
  const Passes passes(strip, range, question, context);
  kernel::Cost cost = passes.cost();
  if (question.modulus) return cost;
  // The counts that still wait are held. Each takes its own share of the primes, at half its length on average.
  const double share = range.last > 0 ? range.mean() / static_cast<double>(range.last) : 1;
  const double limbs = share * passes.count * passes.prime_bits / 64;
  const double lifts = range.count() * share * passes.count;
  cost.seconds += lifts * (timing::rebuild_residue / 3 + limbs * timing::rebuild_residue_prime / 2) / passes.at_once;
  cost.bytes += range.count() * (8 * limbs * share + 48 + 16 * passes.at_once);
  return cost;
}

}  // namespace semo::matching
