#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "semo/error.hpp"
#include "semo/options.hpp"

namespace semo::mountain {

/// For each downward triangle, whether another sits on it. One bit a top.
class Tops {
 public:
  Tops() = default;
  /// These throw Error unless every value is 0 or 1.
  Tops(std::initializer_list<int> values);
  Tops(const std::vector<int>& values);
  explicit Tops(std::string_view digits);

  Tops(const Tops&) = default;
  Tops& operator=(const Tops&) = default;
  /// These leave `other` empty.
  Tops(Tops&& other) noexcept;
  Tops& operator=(Tops&& other) noexcept;
  ~Tops() = default;

  void push_back(bool top);
  /// Appends the first `count` bits of `words`, lowest bit first. Throws Error if `words` has fewer.
  /// They may be any part of `words()`.
  void append(std::span<const std::uint64_t> words, std::size_t count);

  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
  /// Requires index < size().
  [[nodiscard]] bool operator[](std::size_t index) const { return ((words_[index / 64] >> (index % 64)) & 1U) != 0; }
  /// Top i is bit i % 64 of word i / 64; the bits past the end are 0. Valid until the tops change.
  [[nodiscard]] std::span<const std::uint64_t> words() const noexcept { return words_; }

  bool operator==(const Tops&) const = default;

 private:
  std::vector<std::uint64_t> words_;
  std::size_t size_ = 0;
};

/// Number of tilings of the mountain. With no tops it is one triangle, which has one tiling.
/// Throws Error if the number would not fit in memory. Time O(M(n) log n), memory O(n).
[[nodiscard]] mpz_class count(const Tops& tops, const Options& options = {});

/// Number of tilings of the mountain, modulo `modulus`.
/// Throws Error unless 1 <= modulus < 2^63. Time O(n), memory O(1).
[[nodiscard]] std::uint64_t count_mod(const Tops& tops, std::uint64_t modulus, const Options& options = {});

}  // namespace semo::mountain
