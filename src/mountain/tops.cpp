#include <functional>
#include <string>
#include <utility>

#include "semo/mountain.hpp"

namespace semo::mountain {
namespace {

template <class Values>
void append_values(Tops& tops, const Values& values, int zero) {
  for (const auto value : values) {
    if (value != zero && value != zero + 1) {
      throw Error(Error::Kind::invalid_argument, "tops[" + std::to_string(tops.size()) + "] must be 0 or 1");
    }
    tops.push_back(value != zero);
  }
}

}  // namespace

Tops::Tops(std::initializer_list<int> values) { append_values(*this, values, 0); }
Tops::Tops(const std::vector<int>& values) { append_values(*this, values, 0); }
Tops::Tops(std::string_view digits) { append_values(*this, digits, '0'); }

Tops::Tops(Tops&& other) noexcept : words_(std::move(other.words_)), size_(std::exchange(other.size_, 0)) {}

Tops& Tops::operator=(Tops&& other) noexcept {
  words_ = std::exchange(other.words_, {});
  size_ = std::exchange(other.size_, 0);
  return *this;
}

void Tops::push_back(bool top) {
  if (size_ % 64 == 0) words_.push_back(0);
  words_.back() |= std::uint64_t{top} << (size_++ % 64);
}

void Tops::append(std::span<const std::uint64_t> words, std::size_t count) {
  const std::size_t word_count = count / 64 + (count % 64 != 0 ? 1 : 0);
  if (word_count > words.size()) throw Error(Error::Kind::invalid_argument, "there are fewer bits than `count`");
  words = words.first(word_count);
  const std::less<> before;
  if (!words.empty() && !before(words.data(), words_.data()) && before(words.data(), words_.data() + words_.size())) {
    return append(std::vector(words.begin(), words.end()), count);  // Appending would move or change them.
  }
  const std::size_t shift = size_ % 64;
  std::size_t at = words_.size();
  words_.resize(at + word_count);  // The only step that can throw, so a failure changes nothing.
  for (const std::uint64_t word : words) {
    if (shift != 0) words_[at - 1] |= word << shift;
    words_[at++] = shift != 0 ? word >> (64 - shift) : word;
  }
  size_ += count;
  words_.resize((size_ + 63) / 64);
  if (size_ % 64 != 0) words_.back() &= (std::uint64_t{1} << (size_ % 64)) - 1;
}

}  // namespace semo::mountain
