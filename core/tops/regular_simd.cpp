#include "core/tops/regular.hpp"
#include "src/kernel/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/tops/regular_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semo::app::tops::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::ScalableTag<std::uint8_t>;
using ByteVector = hn::Vec<Bytes>;
constexpr std::size_t lanes = hn::MaxLanes(Bytes());

// Loads the digits of `lanes` tops, and adds to `faults` any bit in which their separators are wrong.
template <std::size_t Stride>
HWY_INLINE ByteVector load_digits(const std::uint8_t* text, const ByteVector* separator, ByteVector& faults) {
  ByteVector parts[4];
  if constexpr (Stride == 1) parts[0] = hn::LoadU(Bytes(), text);
  if constexpr (Stride == 2) hn::LoadInterleaved2(Bytes(), text, parts[0], parts[1]);
  if constexpr (Stride == 3) hn::LoadInterleaved3(Bytes(), text, parts[0], parts[1], parts[2]);
  if constexpr (Stride == 4) hn::LoadInterleaved4(Bytes(), text, parts[0], parts[1], parts[2], parts[3]);
  for (std::size_t at = 0; at + 1 < Stride; ++at) faults = hn::Or(faults, hn::Xor(parts[at], separator[at]));
  return parts[Stride - 1];
}

template <std::size_t Stride>
std::size_t pack_with_stride(std::string_view text, std::string_view separator, std::span<std::uint64_t> words) {
  const Bytes tag;
  const ByteVector one = hn::Set(tag, '1');
  const ByteVector low_bit = hn::Set(tag, 1);
  ByteVector expected[4] = {one, one, one, one};
  for (std::size_t at = 0; at + 1 < Stride; ++at) expected[at] = hn::Set(tag, static_cast<std::uint8_t>(separator[at]));
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  const std::size_t most = HWY_MIN(words.size(), text.size() / (64 * Stride));
  for (std::size_t index = 0; index < most; ++index) {
    ByteVector faults = hn::Zero(tag);
    std::uint64_t word = 0;
#pragma GCC unroll 4
    for (std::size_t first = 0; first < 64; first += lanes, bytes += lanes * Stride) {
      const ByteVector digits = load_digits<Stride>(bytes, expected, faults);
      faults = hn::Or(faults, hn::Xor(hn::Or(digits, low_bit), one));
      std::uint64_t bits = 0;  // Little-endian, as every target is.
      hn::StoreMaskBits(tag, hn::Eq(digits, one), reinterpret_cast<std::uint8_t*>(&bits));
      word |= bits << first;
    }
    if (!hn::AllTrue(tag, hn::Eq(faults, hn::Zero(tag)))) return index;
    words[index] = word;
  }
  return most;
}

std::size_t pack(std::string_view text, std::string_view separator, std::span<std::uint64_t> words) {
  switch (separator.size()) {
    case 0: return pack_with_stride<1>(text, separator, words);
    case 1: return pack_with_stride<2>(text, separator, words);
    case 2: return pack_with_stride<3>(text, separator, words);
    default: return pack_with_stride<4>(text, separator, words);
  }
}

}  // namespace semo::app::tops::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semo::app::tops {

std::size_t pack_tops(std::string_view text, std::string_view separator, std::span<std::uint64_t> words,
                      kernel::Target target) {
  return SEMO_DISPATCH(target, pack)(text, separator, words);
}

}  // namespace semo::app::tops
#endif
