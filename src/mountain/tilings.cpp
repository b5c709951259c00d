#include "src/mountain/tilings.hpp"

#include <algorithm>

#include "src/kernel/meter.hpp"
#include "src/kernel/timings.hpp"

namespace semo::mountain {
namespace {

// Each further top multiplies the count by at least (3 + sqrt 5) / 2, which is more than 2^1.38. So an index of
// `bits` bits changes only this many of the last tops, and those before them all stay alone.
double tops_that_move(std::size_t size, double bits) { return std::min(static_cast<double>(size), bits / 1.38 + 1); }

mpz_class count_from(const Tops& tops, std::size_t start, Options options) {
  Tops rest;
  for (std::size_t at = start; at < tops.size(); ++at) rest.push_back(tops[at]);
  options.progress = {};
  return count(rest, options);
}

bool may_pair_left(const std::string& tiling, std::size_t at) { return at == 0 || tiling[at - 1] != 'R'; }

// Whether `index` falls among the next `ways` tilings. If not, `ways` is subtracted from it.
bool falls_within(mpz_class& index, const mpz_class& ways) {
  if (index < ways) return true;
  index -= ways;
  return false;
}

}  // namespace

// Let S(i) count the tilings of what starts at the upward triangle left of top i. Then
// S(i) = (3 + tops[i]) S(i+1) - S(i+2), and as that gives S(i+2) from the other two, no S needs to be stored.
std::optional<std::string> tiling_at(const Tops& tops, mpz_class index, const Options& options) {
  const auto bits = static_cast<double>(mpz_sizeinbase(index.get_mpz_t(), 2));
  const auto moving = static_cast<std::size_t>(tops_that_move(tops.size(), bits));
  const std::size_t start = tops.size() - moving;
  mpz_class here = count_from(tops, start, options);
  if (index >= here) return std::nullopt;
  mpz_class next = count_from(tops, start + 1, options);

  const kernel::Context context(options);
  kernel::Meter meter(context, static_cast<double>(moving) * static_cast<double>(moving + 1) / 2);
  std::string tiling(tops.size(), '.');
  mpz_class after;
  for (std::size_t at = start; at < tops.size(); ++at) {
    after = next * (tops[at] ? 4U : 3U);
    after -= here;
    if (falls_within(index, next)) {
      tiling[at] = '.';
    } else if (may_pair_left(tiling, at) && falls_within(index, next)) {
      tiling[at] = 'L';
    } else {
      here = next - after;  // Pairing right rules out the S(i+2) tilings in which the next one pairs left.
      tiling[at] = falls_within(index, here) ? 'R' : 'U';
    }
    here.swap(next);
    next.swap(after);
    meter.advance(static_cast<double>(tops.size() - at));
  }
  return tiling;
}

kernel::Cost tiling_cost(std::size_t size, double bits) {
  const double moving = tops_that_move(size, bits);
  // The numbers have at most two bits a top, and half of that on average.

  return {.seconds = moving * (moving / 64) * timing::unrank_limb, .bytes = static_cast<double>(size) + 8 * moving};
}

bool next_tiling(const Tops& tops, std::string& tiling) {
  for (std::size_t at = tiling.size(); at-- > 0;) {
    char& move = tiling[at];
    if (move == 'U' || (move == 'R' && !tops[at])) continue;
    if (move == '.') {
      move = may_pair_left(tiling, at) ? 'L' : 'R';
    } else {
      move = move == 'L' ? 'R' : 'U';
    }
    std::fill(tiling.begin() + static_cast<std::ptrdiff_t>(at) + 1, tiling.end(), '.');
    return true;
  }
  return false;
}

}  // namespace semo::mountain
