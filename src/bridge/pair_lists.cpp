#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <span>

#include "src/bridge/chain.hpp"
#include "src/bridge/ends.hpp"
#include "src/bridge/shrink.hpp"
#include "src/kernel/timings.hpp"

namespace semo::bridge {
namespace {

using Link = std::uint16_t;

// For each pair of symbols, one on each bridge, the links just before those that they match. The last comes first, so
// that every addition reads an old cell.
class PairLists {
 public:
  explicit PairLists(const Chain& chain) : alphabet_(chain.alphabet) {
    std::vector<std::vector<Link>> single(2 * alphabet_);
    for (std::size_t link = chain.letters.size(); link-- > 0;) {
      if (chain.letters[link] != 0)
        single[2 * std::size_t{chain.letters[link]} + link % 2].push_back(static_cast<Link>(link - 1));
    }
    const double mean = static_cast<double>(chain.letters.size()) / static_cast<double>(alphabet_ - 1);
    usual_ = static_cast<std::size_t>(mean + 2 * std::sqrt(mean)) + 1;
    links_.resize(alphabet_ * chain.letters.size() + usual_);
    Link* next = links_.data();
    starts_.push_back(0);
    for (std::size_t pair = 0; pair < alphabet_ * alphabet_; ++pair) {
      const std::vector<Link>& devil = single[2 * (pair / alphabet_)];
      const std::vector<Link>& angel = single[2 * (pair % alphabet_) + 1];
      next = std::merge(devil.begin(), devil.end(), angel.begin(), angel.end(), next, std::greater<>());
      starts_.push_back(static_cast<std::uint32_t>(next - links_.data()));
    }
  }

  // The most that `append` writes.
  [[nodiscard]] std::size_t room(const Chain& chain) const { return chain.letters.size() + usual_; }

  // Returns the end of the list. It nearly always copies the same number of links, so no branch is mispredicted.
  Link* append(std::size_t devil, std::size_t angel, Link* out) const {
    const std::uint32_t* start = &starts_[devil * alphabet_ + angel];
    const std::size_t length = start[1] - start[0];
    std::memcpy(out, &links_[start[0]], std::max(length, usual_) * sizeof(Link));
    return out + length;
  }

 private:
  std::size_t alphabet_;
  std::size_t usual_;  // Few lists are longer.
  std::vector<Link> links_;
  std::vector<std::uint32_t> starts_;
};

// Up to this modulus the cells grow freely, and all are reduced only when one might soon overflow.
constexpr std::uint64_t largest_lazy_modulus = (std::uint64_t{1} << 31) - 1;

// Bounds the cells of each letter on each bridge, in units of 2^33. That is far cheaper than to test every sum.
class Growth {
 public:
  explicit Growth(std::size_t alphabet) : bounds_(2 * alphabet, 1) {}

  void take(std::size_t devil, std::size_t angel) {
    const std::uint32_t on_devil = bounds_[2 * devil] += devil != 0 ? most_[1] : 0;
    const std::uint32_t on_angel = bounds_[2 * angel + 1] += angel != 0 ? most_[0] : 0;
    most_ = {std::max(most_[0], on_devil), std::max(most_[1], on_angel)};
  }
  // A stone at most doubles a cell, so the next one then leaves all below 2^62.
  [[nodiscard]] bool has_room() const { return (most_[0] | most_[1]) < std::uint32_t{1} << 28; }
  void reset() {
    std::fill(bounds_.begin(), bounds_.end(), 1);
    most_ = {1, 1};
  }

 private:
  std::vector<std::uint32_t> bounds_;
  std::array<std::uint32_t, 2> most_{1, 1};
};

// Cell i + 1 is `later[i]`. Given only one pointer, g++ spends a third of the loop on addresses.
[[gnu::noinline]] void add_lazily(std::span<const Link> links, const std::uint64_t* cells, std::uint64_t* later) {
#pragma GCC unroll 8
  for (const std::size_t link : links) later[link] += cells[link];
}

void add_residues(std::span<const Link> links, std::uint64_t* cells, const kernel::Modulus modulus) {
#pragma GCC unroll 4
  for (const std::size_t link : links) cells[link + 1] = modulus.add(cells[link + 1], cells[link]);
}

}  // namespace

// The lists of several stones are joined, since the end of each would cost as much as a third of its additions.
void advance_by_pair_lists(Chain& chain, const StoneFeed& feed, const kernel::Modulus& modulus, kernel::Target target) {
  constexpr std::size_t links_in_a_batch = 2048;
  const PairLists lists(chain);
  std::vector<Link> batch(links_in_a_batch + lists.room(chain));
  const double even_share = 1 / static_cast<double>(chain.alphabet - 1);
  const std::size_t turn =
      stones_in_a_turn(pair_lists_cost(chain.letters.size(), chain.alphabet, even_share, modulus).seconds_a_stone);
  const bool is_lazy = modulus.value() <= largest_lazy_modulus;
  chain.cells.resize((chain.cells.size() + cells_in_a_shrink - 1) / cells_in_a_shrink * cells_in_a_shrink);
  Growth growth(chain.alphabet);
  for (StoneRun run = feed(turn); run.count > 0; run = feed(turn)) {
    for (std::size_t stone = 0; stone < run.count;) {
      Link* end = batch.data();
      for (; stone < run.count && end < &batch[links_in_a_batch] && growth.has_room(); ++stone) {
        const std::size_t devil = run.symbol(0, stone);
        const std::size_t angel = run.symbol(1, stone);
        end = lists.append(devil, angel, end);
        growth.take(devil, angel);
      }
      const std::span<const Link> links(batch.data(), static_cast<std::size_t>(end - batch.data()));
      is_lazy ? add_lazily(links, chain.cells.data(), chain.cells.data() + 1)
              : add_residues(links, chain.cells.data(), modulus);
      if (growth.has_room()) continue;
      if (is_lazy) shrink(chain.cells, modulus.value(), target);
      growth.reset();
    }
  }
  for (std::uint64_t& cell : chain.cells) cell = modulus.reduce(cell);
}

ChainCost pair_lists_cost(std::size_t links, std::size_t alphabet, double match_share, const kernel::Modulus& modulus) {
  if (links > std::numeric_limits<Link>::max()) return {.seconds_to_prepare = std::numeric_limits<double>::infinity()};
  const auto entries = static_cast<double>(alphabet * (links + 4 * alphabet));
  const double visit = modulus.value() <= largest_lazy_modulus ? timing::lazy_pair_visit : timing::pair_visit;
  return {timing::prepare_chain + entries * timing::prepare_pair_entry,
          timing::pair_stone + static_cast<double>(links) * match_share * visit,
          2 * entries + 8 * static_cast<double>(links)};
}

}  // namespace semo::bridge
