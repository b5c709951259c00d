// Uses every public name, through the public headers alone. It is a promise: add to it, and change nothing in it.

#include <gtest/gtest.h>

#include <semo/bridge.hpp>
#include <semo/mountain.hpp>
#include <semo/region.hpp>
#include <semo/sierpinski.hpp>

namespace {

const semo::Options every_option{
    .threads = 2, .max_memory = 1 << 30, .progress = [](double share) { return share <= 1; }};

TEST(PublicApi, Sierpinski) {
  const std::vector<std::string> triangles = semo::sierpinski::leans_on(std::string_view("T23"));
  EXPECT_EQ(triangles, (std::vector<std::string>{"T24", "T4"}));
}

TEST(PublicApi, Mountain) {
  using semo::mountain::Tops;
  const Tops listed{1, 1, 0, 1};
  Tops built;
  EXPECT_TRUE(built.empty());
  built.push_back(true);
  built.append(Tops("101").words(), 3);
  EXPECT_TRUE(built == listed && built[1] && built.size() == 4 && built.words()[0] == 0b1011);

  const mpz_class exact = semo::mountain::count(listed);
  const std::uint64_t remainder = semo::mountain::count_mod(std::vector<int>{1, 1, 0, 1}, 100);
  EXPECT_EQ(exact, 149);
  EXPECT_EQ(remainder, 49U);
  EXPECT_EQ(semo::mountain::count({0, 1}, every_option), 11);
  EXPECT_EQ(semo::mountain::count_mod({0, 1}, 10, every_option), 1U);
}

TEST(PublicApi, Bridge) {
  const mpz_class exact = semo::bridge::count("RGS", "RINGSR", "GRGGNS");
  const std::uint64_t remainder = semo::bridge::count_mod("RGS", "RINGSR", "GRGGNS", 2);
  EXPECT_EQ(exact, 3);
  EXPECT_EQ(remainder, 1U);
  EXPECT_EQ(semo::bridge::count("GG", "GGGGRRRR", "IIIIGGGG", every_option), 16);
  EXPECT_EQ(semo::bridge::count_mod("GG", "GGGGRRRR", "IIIIGGGG", 10, every_option), 6U);
}

TEST(PublicApi, Region) {
  using namespace semo::region;
  Region region = Region::triangle(3);
  const Region copy = region;
  region = Region::picture("...A./AVAVA");
  EXPECT_EQ(copy.cells(), 9U);
  EXPECT_EQ(count(region), 11);
  EXPECT_EQ(count(Region::mountain({false, true}), Tilings::all), 11);
  EXPECT_EQ(count(Region::hexagon(3, 3, 3), Tilings::pairs_only, every_option), 980);
  EXPECT_EQ(count(Region::parallelogram(1, 1)), 2);
  EXPECT_EQ(count(Region::benzenoid("55"), Tilings::pairs_only), 3);
  EXPECT_EQ(count_mod(Region::rectangle(3, 3), 100), 31U);
  EXPECT_EQ(count_mod(Region::aztec(4), 1000, Tilings::pairs_only, every_option), 24U);
  EXPECT_EQ(count_by_pairs(copy), (std::vector<mpz_class>{1, 9, 24, 18}));
  EXPECT_EQ(count_by_pairs(copy, every_option).size(), 4U);
  EXPECT_EQ(count_by_pairs_mod(copy, 10), (std::vector<std::uint64_t>{1, 9, 4, 8}));
  EXPECT_EQ(count_by_pairs_mod(copy, 10, every_option).size(), 4U);
}

static_assert(static_cast<int>(semo::Error::Kind::cancelled) == 2 &&
              static_cast<int>(semo::Error::Kind::internal) == 3);

TEST(PublicApi, Error) {
  using Kind = semo::Error::Kind;
  for (const Kind kind : {Kind::invalid_argument, Kind::over_limit, Kind::cancelled}) {
    const semo::Error error(kind, "why");
    EXPECT_EQ(error.kind(), kind);
    EXPECT_STREQ(static_cast<const std::runtime_error&>(error).what(), "why");
  }
  EXPECT_THROW(static_cast<void>(semo::sierpinski::leans_on("T5")), semo::Error);
}

}  // namespace
