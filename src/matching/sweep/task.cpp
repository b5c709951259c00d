#include "src/matching/sweep/task.hpp"

#include <algorithm>

#include "src/kernel/gmp_words.hpp"
#include "src/kernel/hash.hpp"
#include "src/kernel/modulus.hpp"
#include "src/kernel/primes.hpp"
#include "src/matching/maximum_matching.hpp"
#include "src/matching/sweep/bound.hpp"

namespace semo::matching::sweep {
namespace {

std::uint64_t hash_of(const Weights& weights) {
  std::uint64_t hash = 0;
  for (const std::vector<mpz_class>* numbers : {&weights.pairs, &weights.scales}) {
    for (const mpz_class& number : *numbers)
      hash = kernel::hash_with(hash, kernel::residue_of(number, kernel::largest_modulus));
  }
  return hash;
}

}  // namespace

Task::Task(const Graph& graph, const Question& question, std::uint64_t limit)
    : by_pairs(question.counted == Counted::by_pairs),
      modulus(question.modulus),
      memory_limit(static_cast<double>(limit)),
      cells(graph.size()),
      weighting{.pairs_only = question.counted == Counted::pairs_only, .weights = graph.weights().get()},
      is_signed(graph.weights() && graph.weights()->is_signed),
      bits(count_bits(graph, weighting.pairs_only) + (is_signed ? 1 : 0)),
      weights_(graph.weights()),
      numbered_arcs_(graph.has_edge_numbers() ? graph.arcs() : 0) {
  if (modulus) modulus = kernel::Modulus(*modulus).value();
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    if (by_pairs && graph.is_minority(vertex)) ++degree;
    std::uint64_t neighbours = 0;
    for (const Vertex other : graph.neighbours(vertex)) neighbours = neighbours * cells + other + 1;
    hash_ = kernel::hash_with(hash_, neighbours);
  }
  hash_ =
      kernel::hash_with(kernel::hash_with(hash_, static_cast<std::uint64_t>(question.counted)), modulus.value_or(0));
  if (!by_pairs) return;
  weighting.marks = graph.is_bipartite() ? Weighting::Marks::lone_minority : Weighting::Marks::pairs;
  if (!graph.is_bipartite()) degree = cells / 2;
}

void Task::find_most_pairs(const Graph& graph) {
  if (!needs_most_pairs()) return;
  const std::vector<Vertex> partners = maximum_matching(graph);
  const auto alone = static_cast<std::size_t>(std::count(partners.begin(), partners.end(), no_vertex));
  row_length_ = (cells - alone) / 2 + 1;
}

std::size_t Task::primes(unsigned prime_bits) const {
  // Over 900,000 primes lie within a tenth of a bit below 2^28, and more below any higher power. No count that can be
  // finished needs as many.
  return bits * 10 / (prime_bits * 10 - 1) + 2;
}

Tally::Form Task::exact_form(unsigned prime_bits) const {
  return {.counts = is_signed ? row_length_ : degree + 1,
          .moduli = kernel::primes_below(std::uint64_t{1} << prime_bits, primes(prime_bits)),
          .modulus = modulus,
          .is_signed = is_signed};
}

Tally::Form Task::direct_form() const {
  return {.counts = row_length_, .moduli = {modulus.value_or(1)}, .checked = false, .modulus = modulus};
}

kernel::Cost Task::overhead() const {
  return {.seconds = search_seconds,
          .bytes = 80 * static_cast<double>(cells) + 24 * static_cast<double>(numbered_arcs_)};
}

std::string Task::signature(const std::string& method, std::span<const std::uint64_t> details) const {
  std::uint64_t hash = weights_ ? kernel::hash_with(hash_, hash_of(*weights_)) : hash_;
  for (const std::uint64_t detail : details) hash = kernel::hash_with(hash, detail);
  return method + "-" + std::to_string(hash);
}

void require_room(const kernel::Context& context, double bytes, unsigned width) {
  context.require_memory(bytes);
  if (width > widest_frontier) throw Error(Error::Kind::over_limit, "the graph is too wide for any memory");
}

}  // namespace semo::matching::sweep
