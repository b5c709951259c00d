#include "src/bridge/segment.hpp"
#include "src/kernel/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "src/bridge/segment_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semo::bridge::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// The sum of two residues fits in a word. If it is below the modulus, subtracting the modulus wraps round and sets the
// top bit, which tells us to keep the sum.
template <class Vector, class Word>
HWY_INLINE Vector add_masked(Vector cell, Vector previous, const Word* mask, Vector modulus) {
  using Tag = hn::DFromV<Vector>;
  const Vector sum = hn::Add(cell, hn::And(previous, hn::Load(Tag(), mask)));
  const Vector less = hn::Sub(sum, modulus);
  if constexpr (sizeof(Word) == 4 || HWY_TARGET != HWY_AVX2) {
    return hn::Min(sum, less);
  } else {  // AVX2 has no 64-bit minimum, but it can blend doubles by their sign.
    const hn::Rebind<double, Tag> doubles;
    return hn::BitCast(Tag(), hn::IfNegativeThenElse(hn::BitCast(doubles, less), hn::BitCast(doubles, sum),
                                                     hn::BitCast(doubles, less)));
  }
}

// A few registers are left for the modulus and the sums.
constexpr std::size_t most_rows = HWY_TARGET == HWY_AVX3 ? 28 : 12;

template <class Word, std::size_t Rows = most_rows>
void run_segment(const SegmentPass<Word>& given) {
  if constexpr (Rows > row_step) {
    if (given.rows < Rows) return run_segment<Word, Rows - row_step>(given);
  }
  const SegmentPass<Word> pass = given;  // The stores cannot alias a local copy.
  using Tag = hn::ScalableTag<Word>;
  constexpr std::size_t lanes = hn::MaxLanes(Tag());
  HWY_ALIGN std::make_signed_t<Word> lane_before[lanes];
  for (std::size_t lane = 0; lane < lanes; ++lane) lane_before[lane] = static_cast<int>((lane + lanes - 1) % lanes);
  const auto one_lane_up = hn::SetTableIndices(Tag(), lane_before);
  const auto modulus = hn::Set(Tag(), pass.modulus);

  hn::Vec<Tag> rows[Rows];
#pragma GCC unroll 32
  for (std::size_t row = 0; row < Rows; ++row) rows[row] = hn::Load(Tag(), pass.cells + row * lanes);
  for (std::size_t stone = 0; stone < pass.stones.count; ++stone) {
    const Word* const masks[] = {pass.masks + pass.stones.symbol(0, stone) * Rows * lanes,
                                 pass.masks + pass.stones.symbol(1, stone) * Rows * lanes};
    const auto rotated = hn::TableLookupLanes(rows[Rows - 1], one_lane_up);
    const auto before_first = hn::IfThenElse(hn::FirstN(Tag(), 1), hn::Set(Tag(), pass.edge[stone]), rotated);
    pass.edge[stone] = hn::GetLane(rotated);
#pragma GCC unroll 32
    for (std::size_t row = Rows - 1; row > 0; --row)
      rows[row] = add_masked(rows[row], rows[row - 1], masks[row % 2] + row * lanes, modulus);
    rows[0] = add_masked(rows[0], before_first, masks[0], modulus);
  }
#pragma GCC unroll 32
  for (std::size_t row = 0; row < Rows; ++row) hn::Store(rows[row], Tag(), pass.cells + row * lanes);
}

void pass_narrow(const SegmentPass<std::uint32_t>& pass) { run_segment(pass); }
void pass_wide(const SegmentPass<std::uint64_t>& pass) { run_segment(pass); }

Registers own_registers(std::size_t word_bytes) {
  return {word_bytes == 4 ? hn::Lanes(hn::ScalableTag<std::uint32_t>()) : hn::Lanes(hn::ScalableTag<std::uint64_t>()),
          most_rows};
}

}  // namespace semo::bridge::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semo::bridge {

Registers registers_of(kernel::Target target, std::size_t word_bytes) {
  return SEMO_DISPATCH(target, own_registers)(word_bytes);
}
void run_pass(const SegmentPass<std::uint32_t>& pass, kernel::Target target) {
  SEMO_DISPATCH(target, pass_narrow)(pass);
}
void run_pass(const SegmentPass<std::uint64_t>& pass, kernel::Target target) { SEMO_DISPATCH(target, pass_wide)(pass); }

}  // namespace semo::bridge
#endif
