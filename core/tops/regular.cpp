#include "core/tops/regular.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <vector>

#include "src/kernel/parallel.hpp"
#include "src/kernel/timings.hpp"

namespace semo::app::tops {
namespace {

// The first match is taken, so ", " comes before ",".
constexpr std::string_view separators[] = {", ", ",\r\n", ",\n", "; ", " ", ",", ";", "\t", "\r\n", "\n"};

// A chunk's text stays in the second-level cache, and its words divide evenly among the lanes of every target.
constexpr std::size_t words_per_chunk = 768;
constexpr std::size_t chunks_per_piece = 16;
constexpr std::size_t words_per_piece = words_per_chunk * chunks_per_piece;
constexpr std::size_t pieces_per_round = 512;

std::size_t bytes_per_word(const RegularRun& run) { return 64 * (run.separator.size() + 1); }

double size_of(const Source* source) { return source != nullptr ? static_cast<double>(source->size().value_or(0)) : 0; }

}  // namespace

RegularReader::RegularReader(Cursor& cursor, TopsSink& sink, const kernel::Context& context)
    : cursor_(cursor), sink_(sink), context_(context), meter_(context, size_of(cursor.decoder().plain_source())) {}

RegularRun RegularReader::read(bool without_separator) {
  report_progress();
  RegularRun run;
  if (!without_separator) {
    const std::string_view ahead = cursor_.bytes_ahead(4);
    const auto* found = std::find_if(std::begin(separators), std::end(separators),
                                     [&](std::string_view separator) { return ahead.starts_with(separator); });
    if (found == std::end(separators)) return run;
    run.separator = *found;
  }
  while (read_buffered(run) > 0) {
    // Threads start only after a whole chunk has had the same separator.
    const Source* source = cursor_.decoder().plain_source();
    if (source == nullptr || run.tops < 64 * words_per_chunk) continue;
    while (read_in_pieces(*source, run) == words_per_piece * pieces_per_round) {
    }
  }
  return run;
}

std::uint64_t RegularReader::read_buffered(RegularRun& run) {
  std::array<std::uint64_t, words_per_chunk> words;
  const std::size_t count = pack_tops(cursor_.bytes_ahead(bytes_per_word(run)), run.separator, words, context_.target);
  if (count == 0) return 0;
  sink_.append(words, 64 * count);
  run.last_top = (words[count - 1] >> 63) != 0;
  pass(count, run);
  return count;
}

std::uint64_t RegularReader::read_in_pieces(const Source& source, RegularRun& run) {
  struct Piece {
    std::unique_ptr<TopsSink> sink;
    std::size_t words = 0;
    bool last_top = false;
  };
  const std::uint64_t start = cursor_.decoder().offset();
  const std::size_t chunk_bytes = words_per_chunk * bytes_per_word(run);
  const std::uint64_t bytes_left = std::max(source.size().value_or(0), start) - start;
  if (bytes_left < chunk_bytes * chunks_per_piece) return 0;
  std::vector<Piece> pieces(
      std::min<std::uint64_t>(pieces_per_round, bytes_left / (chunk_bytes * chunks_per_piece) + 1));
  report_progress();

  // Threads take pieces in order, so little is wasted when the layout breaks.
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> broken = false;

  constexpr unsigned most_readers = 32;  // Each has a buffer, and more would only wait for memory.
  const unsigned threads =
      std::min(most_readers, context_.threads_for(timing::read_tops_byte * static_cast<double>(bytes_left)));
  kernel::parallel_for(threads, threads, [&](std::size_t /*thread*/) {
    std::string text(chunk_bytes, '\0');
    std::array<std::uint64_t, words_per_chunk> words;
    for (std::size_t index = 0; !broken && (index = next++) < pieces.size();) {
      Piece piece{sink_.fork()};
      for (std::size_t count = words.size(); count == words.size() && piece.words < words_per_piece;) {
        const std::size_t size =
            source.read_at(start + (index * words_per_piece + piece.words) * bytes_per_word(run), text);
        count = pack_tops({text.data(), size}, run.separator, words, context_.target);
        piece.sink->append(words, 64 * count);
        piece.words += count;
        if (count > 0) piece.last_top = (words[count - 1] >> 63) != 0;
      }
      if (piece.words < words_per_piece) broken = true;
      meter_.advance(static_cast<double>(piece.words * bytes_per_word(run)));
      pieces[index] = std::move(piece);
    }
  });

  std::uint64_t words = 0;
  for (const Piece& piece : pieces) {
    if (piece.words == 0) break;
    sink_.join(*piece.sink);
    words += piece.words;
    run.last_top = piece.last_top;
    if (piece.words < words_per_piece) break;
  }
  pass(words, run);
  reported_ = cursor_.decoder().offset();
  return words;
}

void RegularReader::pass(std::uint64_t words, RegularRun& run) {
  if (words == 0) return;
  const Place place = cursor_.place();
  const std::uint64_t bytes = words * bytes_per_word(run);
  cursor_.skip_bytes(bytes, run.separator.ends_with('\n') ? Place{place.line + 64 * words, 2}
                                                          : Place{place.line, place.column + bytes});
  run.tops += 64 * words;
}

void RegularReader::report_progress() {
  constexpr std::uint64_t bytes_per_report = 1 << 20;
  const Decoder& decoder = cursor_.decoder();
  if (decoder.plain_source() == nullptr || decoder.offset() < reported_ + bytes_per_report) return;
  meter_.advance(static_cast<double>(decoder.offset() - reported_));
  reported_ = decoder.offset();
}

}  // namespace semo::app::tops
