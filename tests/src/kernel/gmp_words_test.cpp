#include "src/kernel/gmp_words.hpp"

#include <gtest/gtest.h>

#include "tests/src/awkward.hpp"

namespace semo::kernel {
namespace {

// The expected values come through decimal text, which no width of `long` can cut.
template <class Long>
void expect_whole_words() {
  const mpz_class large("-123456789012345678901234567890123456789");
  std::vector<std::uint64_t> words(std::begin(test::awkward_moduli), std::end(test::awkward_moduli));
  words.push_back(UINT64_MAX);
  for (const std::uint64_t word : words) {
    const mpz_class expected(std::to_string(word));
    EXPECT_EQ(to_mpz<Long>(word), expected);
    EXPECT_EQ(to_word(expected), word);
    EXPECT_EQ(std::to_string(residue_of<Long>(large, word)),
              mpz_class((large % expected + expected) % expected).get_str());
    mpz_class number = large;
    set_product<Long>(number, number, word);
    EXPECT_EQ(number, large * expected);
    subtract_product<Long>(number, large + 1, word);
    EXPECT_EQ(number, -expected);
  }
}

TEST(KernelGmpWords, KeepAll64Bits) { expect_whole_words<unsigned long>(); }

TEST(KernelGmpWords, KeepAll64BitsWhereLongHas32) { expect_whole_words<std::uint32_t>(); }

TEST(KernelGmpWords, AWordIsFromZeroToBelowTwoToThe64) {
  EXPECT_TRUE(fits_word(0));
  EXPECT_TRUE(fits_word(power_of(2, 64) - 1));
  EXPECT_FALSE(fits_word(power_of(2, 64)));
  EXPECT_FALSE(fits_word(-1));
}

}  // namespace
}  // namespace semo::kernel
