#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/inputs/draw/chooser.hpp"

namespace semo::app::inputs {

/// A pattern in testlib's notation, over bytes: letters, `\x`, `[a-z]`, `[^…]`, `(…)`, `|`, `?`, `*`, `+`, `{n}` and
/// `{n,m}`. A dot is a dot, and a space counts only after a backslash. A run of letters never gives any back.
class Pattern {
 public:
  static constexpr std::int64_t unlimited = INT64_MAX;

  /// Bounds that the grammar puts on the whole word. Drawing keeps to them where it can; the grammar checks them.
  struct Word {
    Site site = 0;  ///< the pattern's own sites are made from it
    std::string_view name{};
    std::int64_t shortest = 0;
    std::int64_t longest = unlimited;
    bool blanks = false;  ///< whether it may hold spaces and tabs, as a whole line does
  };

  explicit Pattern(std::string_view source);

  /// Where the source stops being a pattern, if it does. Such a pattern must not be used.
  [[nodiscard]] std::optional<std::size_t> error() const { return error_; }
  [[nodiscard]] std::int64_t shortest() const { return nodes_.back().shortest; }
  [[nodiscard]] std::int64_t longest() const { return nodes_.back().longest; }

  /// A word that matches. The caller writes it.
  [[nodiscard]] std::string draw(Chooser& chooser, const Word& word) const;
  /// Nothing if the text matches, and then `choices`, unless null, gains those that draw it. Otherwise the offset of
  /// the first byte that does not fit.
  [[nodiscard]] std::optional<std::size_t> mismatch(std::string_view text, const Word& word, Choices* choices) const;

 private:
  struct Alphabet {
    std::string letters;                   ///< the simplest first
    std::int64_t printable = 0;            ///< so many come first
    std::array<std::int16_t, 256> places;  ///< in `letters`, or -1
  };
  struct Node {
    enum class Kind : std::uint8_t { letters, sequence, either, repeat };

    Kind kind = Kind::sequence;
    std::int64_t least = 1;  ///< times, for letters and repeat
    std::int64_t most = 1;
    std::vector<std::size_t> parts{};
    std::vector<Alphabet> alphabets{};  ///< without blanks, and with
    std::int64_t shortest = 0;
    std::int64_t longest = 0;
  };
  class Parser;
  class Drawer;
  class Matcher;

  /// The choice that a node makes first: how many times, or which alternative.
  [[nodiscard]] Ask opening(std::size_t index, const Word& word) const;
  [[nodiscard]] Ask letter(std::size_t index, const Word& word) const;

  std::vector<Node> nodes_;  ///< the whole pattern last
  std::optional<std::size_t> error_;
};

}  // namespace semo::app::inputs
