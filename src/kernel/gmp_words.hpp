#pragma once

// 64-bit words to and from GMP. GMP's own functions take `long`, which has 32 bits in WebAssembly and on Windows, and
// would silently drop the upper half. So only this file calls them. Tests pass a narrower `Long`.

#include <gmpxx.h>

#include <cstdint>
#include <span>

namespace semo::kernel {

/// From its words, lowest first.
[[nodiscard]] inline mpz_class from_words(std::span<const std::uint64_t> words) {
  mpz_class number;
  mpz_import(number.get_mpz_t(), words.size(), -1, sizeof(std::uint64_t), 0, 0, words.data());
  return number;
}

template <class Long = unsigned long>
[[nodiscard]] mpz_class to_mpz(std::uint64_t word) {
  return static_cast<Long>(word) == word ? mpz_class(static_cast<Long>(word)) : from_words({&word, 1});
}

[[nodiscard]] inline bool fits_word(const mpz_class& number) {
  return number >= 0 && mpz_sizeinbase(number.get_mpz_t(), 2) <= 64;
}

/// The low 64 bits of the absolute value: the number itself if `fits_word(number)`.
[[nodiscard]] inline std::uint64_t to_word(const mpz_class& number) {
  std::uint64_t word = 0;
  for (int limb = 0; limb * GMP_NUMB_BITS < 64; ++limb) {
    word |= std::uint64_t{mpz_getlimbn(number.get_mpz_t(), limb)} << (limb * GMP_NUMB_BITS);
  }
  return word;
}

/// From 0 to modulus - 1, also for a negative number. Requires modulus >= 1.
template <class Long = unsigned long>
[[nodiscard]] std::uint64_t residue_of(const mpz_class& number, std::uint64_t modulus) {
  if (static_cast<Long>(modulus) == modulus) return mpz_fdiv_ui(number.get_mpz_t(), static_cast<Long>(modulus));
  mpz_class rest = to_mpz<Long>(modulus);
  mpz_fdiv_r(rest.get_mpz_t(), number.get_mpz_t(), rest.get_mpz_t());
  return to_word(rest);
}

/// out = number * factor. `out` may be `number`.
template <class Long = unsigned long>
void set_product(mpz_class& out, const mpz_class& number, std::uint64_t factor) {
  if (static_cast<Long>(factor) == factor) {
    mpz_mul_ui(out.get_mpz_t(), number.get_mpz_t(), static_cast<Long>(factor));
  } else {
    out = number * to_mpz<Long>(factor);
  }
}

/// out -= number * factor.
template <class Long = unsigned long>
void subtract_product(mpz_class& out, const mpz_class& number, std::uint64_t factor) {
  if (static_cast<Long>(factor) == factor) {
    mpz_submul_ui(out.get_mpz_t(), number.get_mpz_t(), static_cast<Long>(factor));
  } else {
    out -= number * to_mpz<Long>(factor);
  }
}

[[nodiscard]] inline mpz_class power_of(const mpz_class& base, std::size_t exponent) {
  mpz_class power;
  mpz_pow_ui(power.get_mpz_t(), base.get_mpz_t(), exponent);
  return power;
}

}  // namespace semo::kernel
