#pragma once

// An input is a sequence of choices. This folder uses only the standard library, because it is also compiled into
// validators on the user's machine.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace semo::app::inputs {

/// The place in a grammar that asks for a value. Any number but 0, the same whether it reads or writes.
using Site = std::uint32_t;

enum class Role : std::uint8_t {
  value,
  count,   ///< says how many values follow; found by experiment where the grammar does not know
  length,  ///< of a run of letters
  letter,  ///< an index into an alphabet
  branch,  ///< which of several alternatives
  more,    ///< from 0 to 1: whether an open-ended list goes on
};

struct Choice {
  std::int64_t value = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;
  Site site = 0;
  Role role = Role::value;

  bool operator==(const Choice&) const = default;
};
using Choices = std::vector<Choice>;

/// What a grammar will require of a site's values, so that it need not be found by trial. It must still check them.
enum class Promise : std::uint8_t {
  none,
  distinct,    ///< a permutation, if the list is as long as the range
  sorted,      ///< never falling
  increasing,  ///< sorted and distinct
  edge,        ///< an edge's first end. The range is all vertices; edges are simple and acyclic, a spanning tree first
  other_end,   ///< of that edge
};

struct Ask {
  Site site = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;
  Role role = Role::value;
  std::string_view name{};  ///< for reports
  Promise promise = Promise::none;
  std::int64_t index = 0;   ///< in its list, if `length` is known
  std::int64_t length = 0;  ///< of its list; 0 if unknown. For Role::more, the most rounds to draw
  std::int64_t spare = 0;   ///< so many values at the top are legal, but are never drawn: unprintable letters
};

/// The longest run of letters that is drawn where a pattern sets no limit.
inline constexpr std::int64_t open_length = (1 << 21) + 1;

/// An input, read forwards.
struct Reading {
  bool legal = false;
  std::string text{};     ///< only after a replay
  Choices choices{};      ///< those that write the text again
  std::int64_t line = 0;  ///< of the input, where it stopped being legal
  std::string korean{};   ///< the cause
  std::string english{};
};

/// The value of the range that is nearest to zero.
[[nodiscard]] constexpr std::int64_t simplest(std::int64_t least, std::int64_t most) {
  return least > 0 ? least : (most < 0 ? most : 0);
}

/// How far `high` is above `low`, which always fits.
[[nodiscard]] constexpr std::uint64_t gap(std::int64_t low, std::int64_t high) {
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

[[nodiscard]] constexpr std::int64_t moved(std::int64_t value, std::uint64_t steps) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(value) + steps);
}

}  // namespace semo::app::inputs
