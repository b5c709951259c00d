#include "src/kernel/decimal.hpp"

#include <algorithm>
#include <cstring>
#include <span>

#include "src/kernel/gmp_words.hpp"
#include "src/kernel/parallel.hpp"

namespace semo::kernel {
namespace {

constexpr std::size_t digits_worth_a_thread = 100'000;

// Writes `number` at the right end of `digits`, which holds zeros.
void write_digits(const mpz_class& number, std::span<char> digits, unsigned threads) {
  if (threads <= 1 || digits.size() < 2 * digits_worth_a_thread) {
    const std::string text = number.get_str();
    std::memcpy(digits.last(text.size()).data(), text.data(), text.size());
    return;
  }
  // 10^k is 5^k * 2^k, and the power of two needs only a shift.
  const std::size_t low_digits = digits.size() / 2;
  mpz_class high = number >> low_digits;
  mpz_class low;
  {
    mpz_class scratch = power_of(5, low_digits);
    mpz_tdiv_qr(high.get_mpz_t(), low.get_mpz_t(), high.get_mpz_t(), scratch.get_mpz_t());
    mpz_tdiv_r_2exp(scratch.get_mpz_t(), number.get_mpz_t(), low_digits);
    low <<= low_digits;
    low += scratch;
  }
  parallel_for(2, threads, [&](std::size_t half) {
    if (half == 0) {
      write_digits(high, digits.first(digits.size() - low_digits), threads / 2);
    } else {
      write_digits(low, digits.last(low_digits), threads - threads / 2);
    }
  });
}

}  // namespace

std::string to_decimal(const mpz_class& number, const Context& context) {
  std::string digits(mpz_sizeinbase(number.get_mpz_t(), 10), '0');  // May be one too many.
  write_digits(number, digits, digits.size() < 2 * digits_worth_a_thread ? 1 : context.threads());
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  return digits;
}

}  // namespace semo::kernel
