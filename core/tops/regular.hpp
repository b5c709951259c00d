#pragma once

// The fast path. Nearly all of a long list is one separator and one digit, over and over.

#include <string_view>

#include "core/text/cursor.hpp"
#include "core/tops/sink.hpp"
#include "src/kernel/context.hpp"
#include "src/kernel/meter.hpp"

namespace semo::app::tops {

/// Turns each 64 repeats of `separator` (0 to 3 bytes) and a 0 or 1 into a word, until `text` departs from that
/// pattern or `words` is full. Returns the number of words.
std::size_t pack_tops(std::string_view text, std::string_view separator, std::span<std::uint64_t> words,
                      kernel::Target target);

struct RegularRun {
  std::string_view separator;
  std::uint64_t tops = 0;
  bool last_top = false;
};

class RegularReader {
 public:
  RegularReader(Cursor& cursor, TopsSink& sink, const kernel::Context& context);

  /// Reads whole words of tops for as long as the layout holds: a file on all threads, a pipe as it comes.
  /// The cursor stands just after a top, before and after.
  RegularRun read(bool without_separator);

 private:
  std::uint64_t read_buffered(RegularRun& run);
  std::uint64_t read_in_pieces(const Source& source, RegularRun& run);
  void pass(std::uint64_t words, RegularRun& run);
  void report_progress();

  Cursor& cursor_;
  TopsSink& sink_;
  const kernel::Context& context_;
  kernel::Meter meter_;
  std::uint64_t reported_ = 0;
};

}  // namespace semo::app::tops
