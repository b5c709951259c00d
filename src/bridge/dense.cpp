#include <algorithm>

#include "src/bridge/band.hpp"
#include "src/bridge/methods.hpp"
#include "src/kernel/meter.hpp"
#include "src/kernel/parallel.hpp"

namespace semo::bridge {
namespace {

// A band's cells and the masks of five letters then fit a 32 KiB first-level cache.
constexpr std::size_t band_bytes = 4096;
constexpr std::size_t stones_per_block = 2048;

template <class Word>
class AlignedArray {
 public:
  explicit AlignedArray(std::size_t count) : lines_(count * sizeof(Word) / sizeof(Line) + 1) {}
  [[nodiscard]] Word* data() { return reinterpret_cast<Word*>(lines_.data()); }
  [[nodiscard]] const Word* data() const { return reinterpret_cast<const Word*>(lines_.data()); }

 private:
  struct alignas(64) Line {
    Word words[64 / sizeof(Word)];
  };
  std::vector<Line> lines_;
};

// A stretch of the scroll, laid out as BandPass describes.
template <class Word>
struct Band {
  Band(const std::uint32_t* letters, std::size_t count, std::size_t alphabet, std::size_t lanes)
      : rows((count + 2 * lanes - 1) / (2 * lanes) * 2),
        last_cell((count - 1) % rows * lanes + (count - 1) / rows),
        masks(alphabet * rows * lanes) {
    for (std::size_t place = 0; place < count; ++place) {
      const std::size_t row = place % rows;
      masks.data()[(letters[place] * rows + row % 2 * (rows / 2) + row / 2) * lanes + place / rows] = ~Word{0};
    }
  }

  std::size_t rows;
  std::size_t last_cell;
  AlignedArray<Word> masks;
};

template <class Word>
class DenseCount {
 public:
  DenseCount(const ByteSymbols& symbols, const kernel::Modulus& modulus, const kernel::Context& context)
      : symbols_(symbols), modulus_(modulus), context_(context), lanes_(lanes_of(context.target, sizeof(Word))) {
    constexpr std::size_t places = band_bytes / sizeof(Word);
    for (std::size_t first = 0; first < symbols.scroll.size(); first += places) {
      bands_.emplace_back(&symbols.scroll[first], std::min(places, symbols.scroll.size() - first), symbols.alphabet,
                          lanes_);
    }
  }

  [[nodiscard]] std::uint64_t count() const {
    kernel::Meter meter(context_, 2 * static_cast<double>(blocks() * bands_.size()));
    std::uint64_t counts[2] = {};
    kernel::parallel_for(2, context_.threads(), [&](std::size_t start) { counts[start] = count_from(start, meter); });
    return modulus_.add(counts[0], counts[1]);
  }

 private:
  [[nodiscard]] std::size_t blocks() const { return (symbols_.stones() + stones_per_block - 1) / stones_per_block; }

  [[nodiscard]] const std::uint8_t* stones_from(std::size_t bridge, std::size_t first) const {
    return reinterpret_cast<const std::uint8_t*>(symbols_.bridges[bridge].data()) + first;
  }

  // Each band runs one block of stones behind the band below it, so that all bands can work at once.
  std::uint64_t count_from(std::size_t start, kernel::Meter& meter) const {
    const std::size_t block_size = std::min(stones_per_block, symbols_.stones());
    // Edge b holds the cell below band b: for the block that it reads, and for the one that is being written.
    std::vector<Word> edges((bands_.size() + 1) * 2 * block_size, static_cast<Word>(modulus_.one()));
    std::vector<AlignedArray<Word>> cells;
    cells.reserve(bands_.size());
    for (const Band<Word>& band : bands_) cells.emplace_back(band.rows * lanes_);

    for (std::size_t step = 0; step + 1 < blocks() + bands_.size(); ++step) {
      const std::size_t lowest = step < blocks() ? 0 : step - blocks() + 1;
      const std::size_t working = std::min(step + 1, bands_.size()) - lowest;
      kernel::parallel_for(working, (context_.threads() + 1) / 2, [&](std::size_t offset) {
        const std::size_t band = lowest + offset;
        const std::size_t block = step - band;
        const std::size_t first = block * stones_per_block;
        Word* below = &edges[(2 * band + block % 2) * block_size];
        run_pass(BandPass<Word>{.rows = bands_[band].rows,
                                .modulus = static_cast<Word>(modulus_.value()),
                                .cells = cells[band].data(),
                                .masks = bands_[band].masks.data(),
                                .stones = std::min(stones_per_block, symbols_.stones() - first),
                                .even_stones = stones_from(start, first),
                                .odd_stones = stones_from(1 - start, first),
                                .symbol_of = symbols_.symbol_of.data(),
                                .below = below,
                                .top = below + 2 * block_size},
                 context_.target);
      });
      meter.advance(static_cast<double>(working));
    }
    return cells.back().data()[bands_.back().last_cell];
  }

  const ByteSymbols& symbols_;
  const kernel::Modulus& modulus_;
  const kernel::Context& context_;
  std::size_t lanes_;
  std::vector<Band<Word>> bands_;
};

}  // namespace

std::uint64_t count_mod_dense(const ByteSymbols& symbols, const kernel::Modulus& modulus,
                              const kernel::Context& context) {
  if (modulus.value() <= largest_narrow_modulus) return DenseCount<std::uint32_t>(symbols, modulus, context).count();
  return DenseCount<std::uint64_t>(symbols, modulus, context).count();
}

}  // namespace semo::bridge
