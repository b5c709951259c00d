#include "core/check/cases/pieces.hpp"

#include <algorithm>

namespace semo::app {

std::vector<Piece> pieces_of(std::size_t size) {
  constexpr std::size_t long_sequence = 128;
  const std::size_t shortest = size > long_sequence ? size / 4 : 1;
  std::vector<Piece> pieces;
  for (std::size_t length = size / 2; length > 0; length /= 2) pieces.push_back({size - length, length});
  for (std::size_t length = size / 2; length >= shortest; length /= 2) {
    for (std::size_t start = 0; start < size; start += length)
      pieces.push_back({start, std::min(length, size - start)});
  }
  return pieces;
}

std::string without(std::string word, Piece piece) {
  word.erase(piece.start, piece.length);
  return word;
}

std::string random_word(kernel::Random& random, std::string_view letters, std::size_t length) {
  std::string word(length, ' ');
  for (char& letter : word) letter = letters[random.below(letters.size())];
  return word;
}

std::vector<std::string> all_words(std::string_view letters, std::size_t length) {
  if (length == 0) return {""};
  std::vector<std::string> words;
  for (const std::string& start : all_words(letters, length - 1)) {
    for (const char letter : letters) words.push_back(start + letter);
  }
  return words;
}

std::string take_word(std::string_view letters, std::size_t length, std::size_t& index) {
  std::string word(length, ' ');
  for (; length > 0; index /= letters.size()) word[--length] = letters[index % letters.size()];
  return word;
}

std::string nth_word(std::string_view letters, std::size_t index) {
  std::size_t length = 0;
  for (std::size_t words = 1; index >= words; words *= letters.size(), ++length) index -= words;
  return take_word(letters, length, index);
}

std::size_t random_between(kernel::Random& random, std::size_t least, std::size_t most) {
  return least + random.below(most - least + 1);
}

std::string some_letters(kernel::Random& random, std::string_view letters, std::size_t count) {
  std::string order(letters);
  for (std::size_t index = 0; index < count; ++index) {
    std::swap(order[index], order[random_between(random, index, order.size() - 1)]);
  }
  return order.substr(0, count);
}

}  // namespace semo::app
