#include "src/kernel/random.hpp"

#include <vector>

#include "src/kernel/gmp_words.hpp"

namespace semo::kernel {

std::uint64_t Random::below(std::uint64_t bound) {
  const std::uint64_t surplus = (0 - bound) % bound;  // 2^64 mod bound
  while (true) {
    const std::uint64_t drawn = next();
    if (drawn >= surplus) return drawn % bound;
  }
}

mpz_class Random::below(const mpz_class& bound) {
  const std::size_t bits = mpz_sizeinbase(bound.get_mpz_t(), 2);
  std::vector<std::uint64_t> words((bits + 63) / 64);
  mpz_class drawn;
  do {
    for (std::uint64_t& word : words) word = next();
    words.back() >>= words.size() * 64 - bits;
    drawn = from_words(words);
  } while (drawn >= bound);
  return drawn;
}

}  // namespace semo::kernel
