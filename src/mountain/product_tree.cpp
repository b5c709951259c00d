#include "src/mountain/product_tree.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "src/kernel/gmp_words.hpp"
#include "src/kernel/parallel.hpp"

namespace semo::mountain {
namespace {

using Big = Matrix2x2<mpz_class>;

constexpr std::size_t tops_per_base_case = 1024;
constexpr std::size_t tops_worth_a_task = std::size_t{1} << 16;

struct Factors {
  const mpz_class& left;
  const mpz_class& right;
};

template <std::size_t Count>
std::array<mpz_class, Count> products_of(const Factors (&factors)[Count], unsigned threads) {
  std::array<mpz_class, Count> products;
  kernel::parallel_for(Count, threads, [&](std::size_t at) { products[at] = factors[at].left * factors[at].right; });
  return products;
}

// Winograd's form of Strassen's seven products.
Big whole_product(const Big& x, const Big& y, unsigned threads) {
  const mpz_class s1 = x.c + x.d;
  const mpz_class s2 = s1 - x.a;
  const mpz_class s3 = x.a - x.c;
  const mpz_class s4 = x.b - s2;
  const mpz_class t1 = y.b - y.a;
  const mpz_class t2 = y.d - t1;
  const mpz_class t3 = y.d - y.b;
  const mpz_class t4 = t2 - y.c;
  auto p = products_of({{x.a, y.a}, {x.b, y.c}, {s4, y.d}, {x.d, t4}, {s1, t1}, {s2, t2}, {s3, t3}}, threads);
  p[1] += p[0];
  p[5] += p[0];
  p[6] += p[5];
  p[5] += p[4];
  p[2] += p[5];
  p[3] = p[6] - p[3];
  p[6] += p[4];
  return {std::move(p[1]), std::move(p[2]), std::move(p[3]), std::move(p[6])};
}

// (upper, lower) becomes leaf * (upper, lower).
void apply_leaf(const Leaf& leaf, mpz_class& upper, mpz_class& lower, mpz_class& scratch) {
  kernel::set_product(scratch, upper, static_cast<std::uint64_t>(leaf.a));
  kernel::subtract_product(scratch, lower, static_cast<std::uint64_t>(-leaf.b));
  kernel::set_product(upper, upper, static_cast<std::uint64_t>(leaf.c));
  kernel::subtract_product(upper, lower, static_cast<std::uint64_t>(-leaf.d));
  lower.swap(upper);
  upper.swap(scratch);
}

}  // namespace

ProductTree::ProductTree(const Tops& tops, unsigned threads, kernel::Meter& meter, double share)
    : tops_(tops), threads_(threads), meter_(meter) {
  // Every level of the tree takes about as long, and only the levels with large nodes report progress.
  const auto size = static_cast<double>(tops.size());
  share_per_top_ = share / size / std::max(1.0, std::ceil(std::log2(size / tops_worth_a_task)));
}

Big ProductTree::product_of_leaves(std::size_t first, std::size_t end) const {
  Big matrix{1, 0, 0, 1};
  mpz_class scratch;
  for (mpz_class* entry : {&matrix.a, &matrix.b, &matrix.c, &matrix.d, &scratch}) {
    mpz_realloc2(entry->get_mpz_t(), 2 * (end - first) + 128);
  }
  for (; first < end; first += tops_per_leaf) {
    const Leaf leaf = leaf_at(tops_.words(), first, end);
    apply_leaf(leaf, matrix.a, matrix.c, scratch);
    apply_leaf(leaf, matrix.b, matrix.d, scratch);
  }
  return matrix;
}

Big ProductTree::product(std::size_t first, std::size_t end, Part part) const {
  const std::size_t size = end - first;
  if (size <= tops_per_base_case) return product_of_leaves(first, end);
  const unsigned threads = size > tops_worth_a_task ? threads_ : 1;
  const std::size_t middle = first + size / 2 / tops_per_leaf * tops_per_leaf;
  const bool one_column = part == Part::first_column || part == Part::corner;
  const bool one_row = part == Part::first_row || part == Part::corner;
  Big y;  // The earlier tops, which are the right factor.
  Big x;
  kernel::parallel_for(2, threads, [&](std::size_t half) {
    if (half == 0) {
      y = product(first, middle, one_column ? Part::first_column : Part::whole);
    } else {
      x = product(middle, end, one_row ? Part::first_row : Part::whole);
    }
  });

  Big result;
  if (part == Part::whole) {
    result = whole_product(x, y, threads);
  } else if (part == Part::corner) {
    const auto p = products_of({{x.a, y.a}, {x.b, y.c}}, threads);
    result.a = p[0] + p[1];
  } else {
    const auto p = one_column ? products_of({{x.a, y.a}, {x.b, y.c}, {x.c, y.a}, {x.d, y.c}}, threads)
                              : products_of({{x.a, y.a}, {x.b, y.c}, {x.a, y.b}, {x.b, y.d}}, threads);
    result.a = p[0] + p[1];
    (one_column ? result.c : result.b) = p[2] + p[3];
  }
  if (size > tops_worth_a_task || size == tops_.size()) meter_.advance(share_per_top_ * static_cast<double>(size));
  return result;
}

}  // namespace semo::mountain
