#pragma once

#include <gmpxx.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "src/kernel/context.hpp"
#include "src/kernel/meter.hpp"

namespace semo::bridge {

/// Bridge 0 is the devil's and bridge 1 the angel's; letters and stones count from 0.
struct Walk {
  std::size_t first_bridge = 0;
  std::vector<std::size_t> stones;  ///< one a letter

  [[nodiscard]] std::size_t bridge_at(std::size_t letter) const { return (first_bridge + letter) % 2; }
  bool operator==(const Walk&) const = default;
};

/// The walks of one instance, numbered from 0: those that start on the devil's bridge first, and each group in the
/// dictionary order of its stones. For m letters and n stones it holds O(m) numbers.
class Walks {
 public:
  /// Requires a scroll that is not empty, and bridges of equal length.
  Walks(std::u32string scroll, std::u32string devil, std::u32string angel);

  /// O(nm) additions, the first time.
  [[nodiscard]] mpz_class count(const Options& options = {});
  /// Nothing if there are not that many. O(nm) additions, but only O(n) steps for the first walk.
  [[nodiscard]] std::optional<Walk> at(mpz_class index, const Options& options = {});
  /// Changes a walk into the next; false, and no change, if it is the last. Time O(n).
  bool next(Walk& walk) const;
  [[nodiscard]] bool empty() const { return last_walk_[0].empty() && last_walk_[1].empty(); }

 private:
  /// For each letter: the ways to spell the scroll from that letter on, with the stones from some place on.
  using Column = std::vector<mpz_class>;

  [[nodiscard]] bool matches(std::size_t first_bridge, std::size_t letter, std::size_t stone) const {
    return bridges_[(first_bridge + letter) % 2][stone] == scroll_[letter];
  }
  [[nodiscard]] std::vector<std::size_t> last_stones(std::size_t first_bridge) const;
  [[nodiscard]] std::optional<Walk> first_walk(std::size_t least_bridge) const;
  [[nodiscard]] Column first_column(std::size_t first_bridge, kernel::Meter& meter) const;
  void finish_early(Walk& walk, std::size_t letter, std::size_t stone) const;

  std::u32string scroll_;
  std::array<std::u32string, 2> bridges_;
  // Both are indexed by the bridge on which a walk starts.
  std::array<std::vector<std::size_t>, 2> last_walk_;  // Empty if there is no walk.
  std::array<Column, 2> first_column_;                 // Empty until counted.
};

/// An upper bound on the cost of filling the plain table of exact counts once, a column at a time.
[[nodiscard]] kernel::Cost table_cost(std::size_t letter_count, std::size_t stone_count);

}  // namespace semo::bridge
