#include <gtest/gtest.h>

#include "src/kernel/decimal.hpp"
#include "src/kernel/modulus.hpp"
#include "src/kernel/random.hpp"
#include "tests/src/awkward.hpp"

namespace semo::kernel {
namespace {

TEST(KernelModulus, AgreesWithGmp) {
  Random random(1);
  for (const std::uint64_t value : test::awkward_moduli) {
    const Modulus modulus(value);
    std::vector<std::uint64_t> residues{0, value / 2, value - 1};
    while (residues.size() < 20) residues.push_back(random.below(value));
    for (const std::uint64_t a : residues) {
      for (const std::uint64_t b : residues) {
        const mpz_class big = a;
        ASSERT_EQ(modulus.add(a, b), test::residue(big + b, value));
        ASSERT_EQ(modulus.subtract(a, b), test::residue(big - b, value));
        ASSERT_EQ(modulus.multiply(a, b), test::residue(big * b, value));
        ASSERT_EQ(modulus.reduce(Wide{a} << 64 | ~b), test::residue((big << 64) + ~b, value));
        mpz_class power;
        mpz_powm_ui(power.get_mpz_t(), big.get_mpz_t(), b, mpz_class(value).get_mpz_t());
        ASSERT_EQ(modulus.power(a, b), power);
      }
    }
  }
}

TEST(KernelModulus, RefusesZeroAndTheTopBit) {
  for (const std::uint64_t value : {std::uint64_t{0}, test::two_to(63), ~std::uint64_t{0}}) {
    EXPECT_EQ(test::error_of([&] { return Modulus(value); }), Error::Kind::invalid_argument) << value;
  }
}

TEST(KernelDecimal, KeepsTheZerosWhereItSplits) {
  for (const unsigned long digits : {0UL, 1UL, 199'999UL, 200'000UL, 450'001UL}) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, digits);
    for (const mpz_class& number : std::vector<mpz_class>{power - 1, power, power + 1, power / 7}) {
      const std::string expected = number.get_str();
      for (const unsigned threads : {1U, 5U})
        EXPECT_TRUE(to_decimal(number, test::with_cores(threads)) == expected) << digits;
    }
  }
}

TEST(KernelRandom, GivesTheValueThatTheStandardFixes) {
  Random random(5489);
  for (int skipped = 0; skipped < 9999; ++skipped) random.next();
  EXPECT_EQ(random.next(), 9981545732273789042U);
}

// A plain remainder would put half of the draws in the first third.
TEST(KernelRandom, FavoursNoThirdOfALargeRange) {
  Random random(2);
  int word_thirds[3] = {};
  int big_thirds[3] = {};
  for (int draw = 0; draw < 3000; ++draw) {
    ++word_thirds[random.below(3 * test::two_to(62)) >> 62];
    ++big_thirds[mpz_class(random.below(mpz_class(mpz_class(3) << 200)) >> 200).get_ui()];
  }
  for (const int count : word_thirds) EXPECT_NEAR(count, 1000, 100);
  for (const int count : big_thirds) EXPECT_NEAR(count, 1000, 100);
}

}  // namespace
}  // namespace semo::kernel
