#include "src/bridge/band.hpp"
#include "src/kernel/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "src/bridge/band_simd.cpp"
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

template <class Word>
class BandRunner {
 public:
  explicit BandRunner(const BandPass<Word>& pass)
      : pass_(pass), half_(pass.rows / 2 * lanes), modulus_(hn::Set(Tag(), pass.modulus)), rotation_(one_lane_up()) {}

  void run() const {
    switch (pass_.rows) {
      case 2: return run_in_registers<2>();
      case 4: return run_in_registers<4>();
      case 6: return run_in_registers<6>();
      case 8: return run_in_registers<8>();
      default: return run_in_memory();
    }
  }

 private:
  using Tag = hn::ScalableTag<Word>;
  using Vector = hn::Vec<Tag>;
  static constexpr std::size_t lanes = hn::MaxLanes(Tag());

  static auto one_lane_up() {
    HWY_ALIGN std::make_signed_t<Word> lane_before[lanes];
    for (std::size_t lane = 0; lane < lanes; ++lane) lane_before[lane] = static_cast<int>((lane + lanes - 1) % lanes);
    return hn::SetTableIndices(Tag(), lane_before);
  }

  // Past the last stone come the masks of symbol 0, which change nothing.
  [[nodiscard]] HWY_INLINE const Word* masks_of(std::size_t stone, std::size_t parity) const {
    const std::uint8_t* stones = parity == 0 ? pass_.even_stones : pass_.odd_stones;
    const std::size_t symbol = stone < pass_.stones ? pass_.symbol_of[stones[stone]] : 0;
    return pass_.masks + (2 * symbol + parity) * half_;
  }

  // The neighbours of row 0, given the last row as it is before the stone.
  [[nodiscard]] HWY_INLINE Vector row_before_first(Vector last_row, std::size_t stone) const {
    if (stone >= pass_.stones) return last_row;
    const Vector rotated = hn::TableLookupLanes(last_row, rotation_);
    pass_.top[stone] = hn::GetLane(rotated);
    return hn::IfThenElse(hn::FirstN(Tag(), 1), hn::Set(Tag(), pass_.below[stone]), rotated);
  }

  // A short band stays in registers; in memory, each load would wait for the store just before it.
  template <std::size_t Rows>
  void run_in_registers() const {
    const BandRunner self = *this;  // The stores cannot alias a local copy, so it stays in registers.
    Vector rows[Rows];
    for (std::size_t row = 0; row < Rows; ++row) rows[row] = hn::Load(Tag(), pass_.cells + row * lanes);
    for (std::size_t stone = 0; stone < self.pass_.stones; ++stone) {
      const Word* masks[] = {self.masks_of(stone, 0), self.masks_of(stone, 1)};
      Vector previous = self.row_before_first(rows[Rows - 1], stone);
#pragma GCC unroll 8
      for (std::size_t row = 0; row < Rows; ++row) {
        const Vector old = rows[row];
        rows[row] = add_masked(old, previous, masks[row % 2] + row / 2 * lanes, self.modulus_);
        previous = old;
      }
    }
    for (std::size_t row = 0; row < Rows; ++row) hn::Store(rows[row], Tag(), pass_.cells + row * lanes);
  }

  // Takes two stones in each pass over the band, which halves the loads and stores.
  void run_in_memory() const {
    const BandRunner self = *this;
    Word* const cells = self.pass_.cells;
    const std::size_t half = self.half_;
    for (std::size_t stone = 0; stone < self.pass_.stones; stone += 2) {
      const Word* const first[] = {self.masks_of(stone, 0), self.masks_of(stone, 1)};
      const Word* const second[] = {self.masks_of(stone + 1, 0), self.masks_of(stone + 1, 1)};
      const Vector last = hn::Load(Tag(), cells + 2 * half - lanes);
      const Vector last_between =
          add_masked(last, hn::Load(Tag(), cells + 2 * half - 2 * lanes), first[1] + half - lanes, self.modulus_);
      Vector previous = self.row_before_first(last, stone);
      Vector previous_between = self.row_before_first(last_between, stone + 1);
#pragma GCC unroll 2
      for (std::size_t at = 0; at < half; at += lanes) {
        const Vector even = hn::Load(Tag(), cells + 2 * at);
        const Vector odd = hn::Load(Tag(), cells + 2 * at + lanes);
        const Vector even_between = add_masked(even, previous, first[0] + at, self.modulus_);
        const Vector odd_between = add_masked(odd, even, first[1] + at, self.modulus_);
        hn::Store(add_masked(even_between, previous_between, second[0] + at, self.modulus_), Tag(), cells + 2 * at);
        hn::Store(add_masked(odd_between, even_between, second[1] + at, self.modulus_), Tag(), cells + 2 * at + lanes);
        previous = odd;
        previous_between = odd_between;
      }
    }
  }

  BandPass<Word> pass_;
  std::size_t half_;
  Vector modulus_;
  decltype(hn::SetTableIndices(Tag(), static_cast<const std::make_signed_t<Word>*>(nullptr))) rotation_;
};

void pass_narrow(const BandPass<std::uint32_t>& pass) { BandRunner(pass).run(); }
void pass_wide(const BandPass<std::uint64_t>& pass) { BandRunner(pass).run(); }

std::size_t lane_count(std::size_t word_bytes) {
  return word_bytes == 4 ? hn::Lanes(hn::ScalableTag<std::uint32_t>()) : hn::Lanes(hn::ScalableTag<std::uint64_t>());
}

}  // namespace semo::bridge::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semo::bridge {

std::size_t lanes_of(kernel::Target target, std::size_t word_bytes) {
  return SEMO_DISPATCH(target, lane_count)(word_bytes);
}
void run_pass(const BandPass<std::uint32_t>& pass, kernel::Target target) { SEMO_DISPATCH(target, pass_narrow)(pass); }
void run_pass(const BandPass<std::uint64_t>& pass, kernel::Target target) { SEMO_DISPATCH(target, pass_wide)(pass); }

}  // namespace semo::bridge
#endif
