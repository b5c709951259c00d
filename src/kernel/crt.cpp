#include "src/kernel/crt.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

#include "src/kernel/gmp_words.hpp"
#include "src/kernel/modulus.hpp"

namespace semo::kernel {

Crt::Crt(std::vector<std::uint64_t> primes) : primes_(std::move(primes)) {
  if (primes_.size() < 2) throw Error(Error::Kind::internal, "a checked rebuild needs two primes or more");
  std::transform(primes_.begin(), primes_.end() - 1, std::back_inserter(products_.emplace_back()), to_mpz<>);
  while (products_.back().size() > 1) {
    const std::vector<mpz_class>& below = products_.back();
    std::vector<mpz_class> above((below.size() + 1) / 2, 1);
    for (std::size_t i = 0; i < below.size(); ++i) above[i / 2] *= below[i];
    products_.push_back(std::move(above));
  }

  // Going down the tree, `outside` holds the product of all primes outside a node, modulo the node.
  std::vector<mpz_class> outside = {1};
  for (std::size_t level = products_.size() - 1; level-- > 0;) {
    const std::vector<mpz_class>& nodes = products_[level];
    std::vector<mpz_class> next(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      next[i] = outside[i / 2];
      if ((i ^ 1) < nodes.size()) next[i] = next[i] % nodes[i] * nodes[i ^ 1] % nodes[i];
    }
    outside = std::move(next);
  }
  for (std::size_t i = 0; i < outside.size(); ++i) {
    weights_.push_back(Modulus(primes_[i]).power(to_word(outside[i]), primes_[i] - 2));
  }
}

mpz_class Crt::rebuild(std::span<const std::uint64_t> residues) const {
  if (!std::equal(residues.begin(), residues.end(), primes_.begin(), primes_.end(), std::less<>())) {
    throw Error(Error::Kind::internal, "the residues do not belong to the primes");
  }
  std::vector<mpz_class> sums(weights_.size());
  for (std::size_t i = 0; i < sums.size(); ++i)
    sums[i] = to_mpz(Modulus(primes_[i]).multiply(residues[i], weights_[i]));
  for (std::size_t level = 0; sums.size() > 1; ++level) {
    const std::vector<mpz_class>& nodes = products_[level];
    for (std::size_t i = 0; i < sums.size(); i += 2) {
      sums[i / 2] = i + 1 < sums.size() ? mpz_class(sums[i] * nodes[i + 1] + sums[i + 1] * nodes[i]) : sums[i];
    }
    sums.resize((sums.size() + 1) / 2);
  }
  mpz_class number = sums.front() % range();
  if (residue_of(number, primes_.back()) != residues.back()) {
    throw Error(Error::Kind::internal, "the check prime disagrees with the others");
  }
  return number;
}

}  // namespace semo::kernel
