// Each lane runs the recurrence over its own stretch of the tops, in doubles, which are exact below 2^53.

#include "src/kernel/simd.hpp"
#include "src/mountain/transfer.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "src/mountain/transfer_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semo::mountain::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::ScalableTag<double>;
using Unsigneds = hn::RebindToUnsigned<Doubles>;
using Reals = hn::Vec<Doubles>;

constexpr std::size_t lanes = hn::MaxLanes(Doubles());
// Three independent groups of lanes hide the latency of the multiplications.
constexpr std::size_t groups = 3;

struct Stretches {
  Reals a, b, c, d;
  hn::Vec<Unsigneds> bits;
};

// 4 under a top, else 3. The top's bit is tested as the sign of an integer, because portable targets do not treat the
// doubles -0 and -NaN as negative.
template <int Bit>
HWY_INLINE Reals factor_at(hn::Vec<Unsigneds> bits) {
  const Doubles doubles;
  const hn::RebindToSigned<Doubles> integers;
  return hn::BitCast(doubles, hn::IfNegativeThenElse(hn::BitCast(integers, hn::ShiftLeft<63 - Bit>(bits)),
                                                     hn::BitCast(integers, hn::Set(doubles, 4)),
                                                     hn::BitCast(integers, hn::Set(doubles, 3))));
}

// Each step swaps the roles of the matrix's two rows, so two steps need no moves between registers.
template <int Bit>
HWY_INLINE void two_steps(Stretches& s) {
  const Reals first = factor_at<Bit>(s.bits);
  s.c = hn::MulSub(first, s.a, s.c);
  s.d = hn::MulSub(first, s.b, s.d);
  const Reals second = factor_at<Bit + 1>(s.bits);
  s.a = hn::MulSub(second, s.c, s.a);
  s.b = hn::MulSub(second, s.d, s.b);
}

template <int Steps, int Bit = 0>
HWY_INLINE void steps(Stretches& first, Stretches& second, Stretches& third) {
  two_steps<Bit>(first);
  two_steps<Bit>(second);
  two_steps<Bit>(third);
  if constexpr (Bit + 2 < Steps) steps<Steps, Bit + 2>(first, second, third);
}

HWY_INLINE Reals reduced(Reals number, Reals modulus, Reals inverse) {
  return hn::NegMulAdd(hn::Round(hn::Mul(number, inverse)), modulus, number);
}

template <int Steps>
HWY_INLINE void reduce_and_shift(Stretches& s, Reals modulus, Reals inverse) {
  s = {reduced(s.a, modulus, inverse), reduced(s.b, modulus, inverse), reduced(s.c, modulus, inverse),
       reduced(s.d, modulus, inverse), hn::ShiftRight<Steps>(s.bits)};
}

HWY_INLINE hn::Vec<Unsigneds> every_nth(const std::uint64_t* words, std::size_t stride) {
  HWY_ALIGN std::uint64_t picked[lanes];
  for (std::size_t lane = 0; lane < lanes; ++lane) picked[lane] = words[lane * stride];
  return hn::Load(Unsigneds(), picked);
}

void append_stretches(Transfer& transfer, const Stretches& stretches) {
  HWY_ALIGN double entries[4][lanes];
  hn::Store(stretches.a, Doubles(), entries[0]);
  hn::Store(stretches.b, Doubles(), entries[1]);
  hn::Store(stretches.c, Doubles(), entries[2]);
  hn::Store(stretches.d, Doubles(), entries[3]);
  const auto modulus = static_cast<std::int64_t>(transfer.modulus().value());
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    std::uint64_t residues[4];
    for (std::size_t entry = 0; entry < 4; ++entry) {
      residues[entry] =
          static_cast<std::uint64_t>((static_cast<std::int64_t>(entries[entry][lane]) + modulus) % modulus);
    }
    transfer.append({residues[0], residues[1], residues[2], residues[3]});
  }
}

template <int Steps>
std::size_t append_reducing_every(Transfer& transfer, std::span<const std::uint64_t> words) {
  const std::size_t length = words.size() / (groups * lanes);
  if (length == 0) return 0;
  const Doubles doubles;
  const Reals modulus = hn::Set(doubles, static_cast<double>(transfer.modulus().value()));
  const Reals inverse = hn::Div(hn::Set(doubles, 1), modulus);
  Stretches first{hn::Set(doubles, 1), hn::Zero(doubles), hn::Zero(doubles), hn::Set(doubles, 1),
                  hn::Zero(Unsigneds())};
  Stretches second = first;
  Stretches third = first;
  for (std::size_t index = 0; index < length; ++index) {
    first.bits = every_nth(&words[index], length);
    second.bits = every_nth(&words[index + lanes * length], length);
    third.bits = every_nth(&words[index + 2 * lanes * length], length);
    for (int done = 0; done < 64; done += Steps) {
      steps<Steps>(first, second, third);
      reduce_and_shift<Steps>(first, modulus, inverse);
      reduce_and_shift<Steps>(second, modulus, inverse);
      reduce_and_shift<Steps>(third, modulus, inverse);
    }
  }
  const Stretches finished[groups] = {first, second, third};
  for (const Stretches& stretches : finished) append_stretches(transfer, stretches);
  return length * groups * lanes;
}

// A reduced entry is at most M in size, and k steps multiply it by less than 2^(2k+1). It must stay below 2^52, so
// that the multiple of M that is taken off is exact too, whether or not the target fuses the operations.
std::size_t append_lanes(Transfer& transfer, std::span<const std::uint64_t> words) {
  const std::uint64_t modulus = transfer.modulus().value();
  if (lanes == 1) return 0;
  if (modulus < std::uint64_t{1} << 19) return append_reducing_every<16>(transfer, words);
  if (modulus < std::uint64_t{1} << 35) return append_reducing_every<8>(transfer, words);
  if (modulus < std::uint64_t{1} << 43) return append_reducing_every<4>(transfer, words);
  return 0;
}

}  // namespace semo::mountain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semo::mountain {

std::size_t append_in_lanes(Transfer& transfer, std::span<const std::uint64_t> words, kernel::Target target) {
  return SEMO_DISPATCH(target, append_lanes)(transfer, words);
}

}  // namespace semo::mountain
#endif
