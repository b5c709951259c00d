#include "src/mountain/count.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "src/kernel/meter.hpp"
#include "src/kernel/parallel.hpp"
#include "src/kernel/timings.hpp"
#include "src/mountain/product_tree.hpp"

namespace semo::mountain {
namespace {

// A matrix of determinant 1 and trace t has the powers U(k) * matrix - U(k-1), where U(0) = 0, U(1) = 1 and
// U(k+1) = t U(k) - U(k-1). Doubling k then takes two large products in place of seven.
mpz_class corner_of_power(const Matrix2x2<mpz_class>& matrix, std::uint64_t times, unsigned threads,
                          kernel::Meter& meter) {
  const mpz_class trace = matrix.a + matrix.d;
  mpz_class current = 1;
  mpz_class previous = 0;
  for (int bit = 62 - std::countl_zero(times); bit >= 0; --bit) {
    mpz_class doubled[2];
    kernel::parallel_for(2, threads, [&](std::size_t which) {
      doubled[which] = which == 0 ? mpz_class(current * (trace * current - 2 * previous))
                                  : mpz_class((current - previous) * (current + previous));
    });
    current = std::move(doubled[0]);
    previous = std::move(doubled[1]);
    if (((times >> bit) & 1) != 0) {
      previous = trace * current - previous;
      current.swap(previous);
    }
    meter.advance(std::ldexp(1.0, -bit - 1));
  }
  return matrix.a * current - previous;
}

}  // namespace

kernel::Cost exact_cost(double tops) {
  // The count has at most 1.9 bits a top. The bytes are measured, and include GMP's scratch space.
  return {.seconds = timing::ten_million_exact_tops * std::pow(tops / 1e7, timing::exact_tops_exponent),
          .bytes = 6 * tops};
}

mpz_class count_repeated(const Tops& tops, std::uint64_t times, const kernel::Context& context) {
  if (tops.empty() || times == 0) return 1;
  const double total = static_cast<double>(tops.size()) * static_cast<double>(times);
  if (total > most_exact_tops) throw Error(Error::Kind::over_limit, "the count would be too long for GMP");
  context.require_memory(exact_cost(total).bytes);
  const unsigned threads = context.threads_for(exact_cost(total).seconds);
  if (times == 1) {
    kernel::Meter meter(context, 1);
    return ProductTree(tops, threads, meter, 1).corner();
  }
  const double tree_share = 8 / static_cast<double>(times);
  kernel::Meter meter(context, tree_share + 1);
  return corner_of_power(ProductTree(tops, threads, meter, tree_share).matrix(), times, threads, meter);
}

Transfer transfer_of(const Tops& tops, std::uint64_t modulus, const kernel::Context& context) {
  constexpr std::size_t tops_per_piece = std::size_t{1} << 22;

  Transfer whole(kernel::Modulus(modulus), context.target);
  std::vector<Transfer> pieces((tops.size() + tops_per_piece - 1) / tops_per_piece, whole);
  kernel::Meter meter(context, static_cast<double>(pieces.size()));
  const unsigned threads = context.threads_for(timing::modular_top * static_cast<double>(tops.size()));
  kernel::parallel_for(pieces.size(), threads, [&](std::size_t index) {
    const std::size_t first = index * tops_per_piece;
    pieces[index].append(tops.words().subspan(first / 64), std::min(tops_per_piece, tops.size() - first));
    meter.advance(1);
  });
  for (const Transfer& piece : pieces) whole.append(piece);
  return whole;
}

mpz_class count(const Tops& tops, const Options& options) { return count_repeated(tops, 1, kernel::Context(options)); }

std::uint64_t count_mod(const Tops& tops, std::uint64_t modulus, const Options& options) {
  return transfer_of(tops, modulus, kernel::Context(options)).tilings();
}

}  // namespace semo::mountain
