#include "src/matching/recurrence/paths.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

#include "src/kernel/hash.hpp"
#include "src/kernel/timings.hpp"
#include "src/matching/pairs/modular_determinant.hpp"
#include "src/matching/sweep/values.hpp"

namespace semo::matching::recurrence {
namespace {

using Row = std::vector<std::uint64_t>;

bool joins_neighbours(Strip::Move move) { return move.track + 1 == move.other || move.other + 1 == move.track; }

// Whether each track's first vertex is odd. Nothing if there are no paths.
std::optional<std::vector<bool>> first_colours(const Strip& strip) {
  if (strip.closed || strip.tracks == 0) return std::nullopt;
  std::vector<bool> colours(strip.tracks);
  std::vector<bool> flipped(strip.tracks);
  for (const Strip::Move move : strip.period) {
    if (move.other == no_vertex) {
      flipped[move.track].flip();
    } else if (joins_neighbours(move)) {
      colours[std::max(move.track, move.other)] = flipped[move.track] == flipped[move.other];
    } else if (move.track + move.other + 1 != strip.tracks || std::min(move.track, move.other) != 0) {
      return std::nullopt;
    }
  }
  // So far each says only whether it differs from the track before.
  for (Vertex track = 1; track < strip.tracks; ++track) colours[track] = colours[track] != colours[track - 1];
  std::vector<bool> now = colours;
  for (int period = 0; period < 2; ++period) {
    for (const Strip::Move move : strip.period) {
      if (move.other == no_vertex) now[move.track].flip();
      if (move.other != no_vertex && now[move.track] == now[move.other]) return std::nullopt;
    }
  }
  return colours;
}

// The terms so far, and the ways for one path to reach each track from each start.
class PathPass {
 public:
  PathPass(const Strip& strip, const kernel::Modulus& modulus)
      : strip_(strip),
        modulus_(modulus),
        is_odd_(first_colours(strip).value_or(std::vector<bool>())),
        paths_(odd_tracks()),
        rows_(1 + std::size_t{strip.tracks}, Row(paths_)) {
    terms().clear();
    for (std::size_t track = 0, path = 0; track < strip.tracks; ++track) {
      if (is_odd_[track]) ways(track)[path++] = modulus.one();
    }
  }

  void add_period() {
    const kernel::Modulus modulus = modulus_;  // A copy, which no store can alias.
    for (const Strip::Move move : strip_.period) {
      if (move.other == no_vertex) {
        is_odd_[move.track].flip();
        continue;
      }
      const Row& from = ways(is_odd_[move.track] ? move.track : move.other);
      Row& to = ways(is_odd_[move.track] ? move.other : move.track);
      // A path that goes round the back changes places with all the others.
      const bool is_negative = !joins_neighbours(move) && paths_ % 2 == 0;
      for (std::size_t path = 0; path < to.size(); ++path)
        to[path] = is_negative ? modulus.subtract(to[path], from[path]) : modulus.add(to[path], from[path]);
    }
  }

  // Of the strip that ends here.
  [[nodiscard]] std::uint64_t count() {
    if (odd_tracks() != paths_) return 0;
    pairs::Block<std::uint64_t> minor(paths_, paths_, modulus_.one());
    for (std::size_t track = 0, path = 0; track < strip_.tracks; ++track) {
      if (is_odd_[track]) std::ranges::copy(ways(track), minor.row(path++));
    }
    return pairs::dense_determinant(minor, modulus_);
  }

  // Kept only to be saved.
  [[nodiscard]] Row& terms() { return rows_.front(); }

  void save_if_due(kernel::Checkpoint& checkpoint, std::uint64_t periods, TermRange range) const {
    sweep::save_values(checkpoint, kernel::saturated_size(periods), kernel::saturated_size(range.last), rows_,
                       std::numeric_limits<double>::infinity());
  }

  // Requires that no period was added. Returns the periods of the saved work, or 0 if none is of this strip.
  [[nodiscard]] std::uint64_t resume(kernel::Checkpoint& checkpoint, TermRange range) {
    std::vector<Row> saved;
    const std::uint64_t periods = sweep::resume_values(checkpoint, kernel::saturated_size(range.last), saved);
    if (saved.size() != rows_.size() || saved.front().size() != std::max(periods, range.first) - range.first ||
        std::any_of(saved.begin() + 1, saved.end(), [&](const Row& row) { return row.size() != paths_; })) {
      return 0;
    }
    // The colours repeat after two periods.
    if (periods % 2 != 0) add_period();
    rows_ = std::move(saved);
    return periods;
  }

 private:
  // By the path's start.
  [[nodiscard]] Row& ways(std::size_t track) { return rows_[1 + track]; }
  [[nodiscard]] std::size_t odd_tracks() const {
    return static_cast<std::size_t>(std::count(is_odd_.begin(), is_odd_.end(), true));
  }

  const Strip& strip_;
  kernel::Modulus modulus_;
  std::vector<bool> is_odd_;
  std::size_t paths_;
  std::vector<Row> rows_;  // as they are saved: the terms, and then the ways of each track
};

double period_seconds(const Strip& strip) {
  return static_cast<double>(strip.period.size()) * (timing::sweep_step / 4 + strip.tracks * timing::wide_addition);
}

double determinant_seconds(const Strip& strip) {
  const Vertex paths = strip.tracks / 2;
  return pairs::modular_seconds({.rows = paths, .columns = paths, .pivots = paths});
}

}  // namespace

bool has_paths(const Strip& strip) { return first_colours(strip).has_value(); }

void count_paths(const Strip& strip, TermRange range, const kernel::Modulus& modulus, kernel::Meter& meter,
                 const ResidueVisitor& visit, kernel::Checkpoint* outer) {
  PathPass pass(strip, modulus);
  kernel::Checkpoint checkpoint(outer, {kernel::mixed(modulus.value(), "paths"), range.first, range.last});
  std::uint64_t n = pass.resume(checkpoint, range);
  for (const std::uint64_t count : pass.terms()) visit(count);
  if (n > 0) {
    meter.advance(static_cast<double>(n) * period_seconds(strip) +
                  static_cast<double>(pass.terms().size()) * determinant_seconds(strip));
  }
  while (true) {
    if (n >= range.first) {
      const std::uint64_t count = pass.count();
      if (checkpoint.is_on()) pass.terms().push_back(count);
      visit(count);
      meter.advance(determinant_seconds(strip));
    }
    if (n++ == range.last) return;
    pass.add_period();
    meter.advance(period_seconds(strip));
    if (n % 15 == 0) pass.save_if_due(checkpoint, n, range);
  }
}

kernel::Cost paths_cost(const Strip& strip, TermRange range) {
  const double ways_bytes = 4.0 * strip.tracks * strip.tracks;
  // The ways are copied twice to be saved.
  return {static_cast<double>(range.last) * period_seconds(strip) + range.count() * determinant_seconds(strip),
          3 * ways_bytes};
}

}  // namespace semo::matching::recurrence
