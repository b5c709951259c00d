#pragma once

// Tools for the problems' families and shrinking steps.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "src/kernel/random.hpp"

namespace semo::app {

struct Piece {
  std::size_t start;
  std::size_t length;
};

/// Pieces of a sequence that are worth cutting out or resetting, never the whole. First come ever shorter tails, so
/// that a failure that needs only a length is found by bisection; then halves, quarters and so on, down to single
/// elements unless the sequence is long.
[[nodiscard]] std::vector<Piece> pieces_of(std::size_t size);
[[nodiscard]] std::string without(std::string word, Piece piece);

[[nodiscard]] std::string random_word(kernel::Random& random, std::string_view letters, std::size_t length);
/// Every word of that length, in the order of `letters`.
[[nodiscard]] std::vector<std::string> all_words(std::string_view letters, std::size_t length);
/// Word number `index` of that length, in the same order. It leaves in `index` what did not fit in the word.
[[nodiscard]] std::string take_word(std::string_view letters, std::size_t length, std::size_t& index);
/// Word number `index` among all words, the shortest first. Number 0 is the empty one.
[[nodiscard]] std::string nth_word(std::string_view letters, std::size_t index);
/// From `least` to `most`, both included.
[[nodiscard]] std::size_t random_between(kernel::Random& random, std::size_t least, std::size_t most);
/// `count` different letters, in a random order.
[[nodiscard]] std::string some_letters(kernel::Random& random, std::string_view letters, std::size_t count);

}  // namespace semo::app
