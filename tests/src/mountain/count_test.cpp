#include "src/mountain/count.hpp"

#include <gtest/gtest.h>

#include "src/kernel/random.hpp"
#include "tests/naive/mountain.hpp"
#include "tests/src/awkward.hpp"

namespace semo::mountain {
namespace {

using test::awkward_moduli;
using test::error_of;

Tops random_tops(std::size_t size) {
  kernel::Random random(size);
  std::vector<std::uint64_t> words(size / 64 + 1);
  for (std::uint64_t& word : words) word = random.next();
  Tops tops;
  tops.append(words, size);
  return tops;
}

std::uint64_t count_on(kernel::Target target, const Tops& tops, std::uint64_t modulus, unsigned threads = 1) {
  kernel::Context context = test::with_cores(threads);
  context.target = target;
  return transfer_of(tops, modulus, context).tilings();
}

TEST(MountainCount, EqualsEnumerationOfMatchingsUpToEightTops) {
  for (const Tops& tops : naive::all_tops_up_to(8)) {
    const std::uint64_t matchings = naive::count_matchings(tops);
    ASSERT_EQ(count(tops), matchings);
    ASSERT_EQ(count_mod(tops, 10007), matchings % 10007);
    ASSERT_EQ(naive::count_by_states(tops), matchings);
  }
}

TEST(MountainCount, OfNoTopsIsOne) {
  EXPECT_EQ(count({}), 1);
  EXPECT_EQ(count_mod({}, 5), 1U);
  EXPECT_EQ(count_mod({}, 1), 0U);
}

TEST(MountainCount, IsExactAroundEveryLeafTwigAndTask) {
  for (const std::size_t edge : {32U, 64U, 1024U, 2048U, 4096U, 65536U}) {
    for (const std::size_t size : {edge - 1, edge, edge + 1}) {
      const Tops tops = random_tops(size);
      const mpz_class expected = naive::count_by_states(tops);
      for (const unsigned threads : {1U, 3U}) ASSERT_EQ(count(tops, {.threads = threads}), expected) << size;
    }
  }
}

TEST(MountainCount, IsExactOnThreads) {
  const Tops tops = random_tops(300'001);
  const mpz_class counted = count(tops, {.threads = 4});
  EXPECT_TRUE(counted == count(tops, {.threads = 1}));
  for (const std::uint64_t modulus : awkward_moduli) {
    EXPECT_EQ(test::residue(counted, modulus), naive::count_by_states(tops, modulus));
  }
}

// A vector kernel takes words in multiples of 3 vectors: 384, 768 or 1536 tops.
TEST(MountainCountMod, IsRightOnEveryTargetAroundEveryBlock) {
  for (const std::size_t edge : {32U, 64U, 384U, 768U, 1536U, 3072U, 20'000U}) {
    for (const std::size_t size : {edge - 1, edge, edge + 1}) {
      // All ones make the entries grow fastest.
      for (const Tops& tops : {random_tops(size), Tops(std::string(size, '1')), Tops(std::string(size, '0'))}) {
        for (const std::uint64_t modulus : awkward_moduli) {
          const std::uint64_t expected = naive::count_by_states(tops, modulus);
          for (const kernel::Target target : kernel::runnable_targets()) {
            ASSERT_EQ(count_on(target, tops, modulus), expected) << name_of(target) << ' ' << size << ' ' << modulus;
          }
        }
      }
    }
  }
}

TEST(MountainCountModSlow, JoinsThePiecesOfAnyNumberOfThreads) {
  constexpr std::size_t piece = std::size_t{1} << 22;
  for (const std::size_t size : {piece - 1, piece, piece + 1, 8 * piece + 77}) {
    const Tops tops = random_tops(size);
    const std::uint64_t expected = naive::count_by_states(tops, 1'000'000'007);
    for (const unsigned threads : {1U, 2U, 5U})
      EXPECT_EQ(count_mod(tops, 1'000'000'007, {.threads = threads}), expected);
  }
}

TEST(MountainRepeat, EqualsTheTopsWrittenOut) {
  for (const std::size_t size : {1U, 2U, 37U, 1100U}) {
    const Tops tops = random_tops(size);
    Tops written;
    for (std::uint64_t times = 1; times <= 18; ++times) {
      written.append(tops.words(), size);
      const mpz_class expected = naive::count_by_states(written);
      ASSERT_EQ(count_repeated(tops, times, kernel::Context()), expected) << size << " times " << times;
      for (const std::uint64_t modulus : awkward_moduli) {
        Transfer transfer = transfer_of(tops, modulus, kernel::Context());
        transfer.repeat(times);
        ASSERT_EQ(transfer.tilings(), test::residue(expected, modulus));
      }
    }
  }
}

TEST(MountainCount, RefusesWhatCannotFitAndStopsWhenAsked) {
  const Tops tops = random_tops(200'000);
  const Options stop{.progress = [](double /*share*/) { return false; }};
  EXPECT_EQ(error_of([&] { return count(tops, {.max_memory = 1000}); }), Error::Kind::over_limit);
  EXPECT_EQ(error_of([&] { return count_repeated(tops, 1'000'000'000, kernel::Context()); }), Error::Kind::over_limit);
  EXPECT_EQ(error_of([&] { return count(tops, stop); }), Error::Kind::cancelled);
  EXPECT_EQ(error_of([&] { return count_mod(tops, 7, stop); }), Error::Kind::cancelled);
  EXPECT_EQ(error_of([&] { return count_mod(tops, 0); }), Error::Kind::invalid_argument);
}

TEST(MountainTops, AreTheSameHoweverTheyAreBuilt) {
  const Tops whole = random_tops(200);
  for (std::size_t head = 0; head <= 130; ++head) {
    Tops appended;
    Tops pushed;
    for (const std::size_t length : {head, whole.size()}) {
      appended.append(whole.words(), length);
      for (std::size_t at = 0; at < length; ++at) pushed.push_back(whole[at]);
    }
    ASSERT_EQ(appended, pushed) << head;
  }
  EXPECT_EQ(Tops("1101"), (Tops{1, 1, 0, 1}));
}

TEST(MountainTops, MayAppendAnyOfTheirOwnWords) {
  for (const std::size_t size : {192U, 200U, 256U}) {
    for (std::size_t first = 0; first < size; first += 64) {
      Tops tops = random_tops(size);
      Tops expected = tops;
      for (std::size_t at = first; at < size; ++at) expected.push_back(tops[at]);
      tops.append(tops.words().subspan(first / 64), size - first);
      EXPECT_EQ(tops, expected) << size << ' ' << first;
    }
  }
}

TEST(MountainTops, AreEmptyOnceMovedFrom) {
  std::vector<Tops> sources(2, Tops{1, 1, 0, 1});
  const Tops built = std::move(sources.front());
  Tops assigned{0};
  assigned = std::move(sources.back());
  EXPECT_EQ(count(built) + count(assigned), 2 * 149);
  for (Tops& source : sources) {
    source.push_back(true);
    EXPECT_EQ(source, Tops{1});
  }
}

TEST(MountainTops, RefuseOtherValues) {
  EXPECT_EQ(error_of([] { return Tops{0, 2}; }), Error::Kind::invalid_argument);
  EXPECT_EQ(error_of([] { return Tops(std::vector{-1}); }), Error::Kind::invalid_argument);
  EXPECT_EQ(error_of([] { return Tops("1 0"); }), Error::Kind::invalid_argument);
  EXPECT_THROW(Tops().append({}, 1), Error);
  EXPECT_THROW(Tops().append({}, SIZE_MAX), Error);
}

}  // namespace
}  // namespace semo::mountain
