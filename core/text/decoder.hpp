#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/text/source.hpp"

namespace semo::app {

/// Turns a source in UTF-8, UTF-16, UTF-32 or CP949 into UTF-8, a buffer at a time.
///
/// The first bytes reveal UTF-16 and UTF-32, with or without a BOM. Other text is passed on as it is until its first
/// character beyond ASCII; the 64 KiB from there decide between UTF-8 and CP949. Bytes that do not belong to the
/// encoding come out as invalid UTF-8, so that the reader can name their place.
class Decoder {
 public:
  explicit Decoder(std::unique_ptr<Source> source);

  /// The bytes not yet consumed: at least `wanted` (up to 64 KiB) unless the text ends first.
  /// Only ASCII can be relied on before `settle_encoding`.
  [[nodiscard]] std::string_view ahead(std::size_t wanted) {
    if (end_ - begin_ < wanted && !exhausted_) refill(wanted);
    return {buffer_.data() + begin_, end_ - begin_};
  }
  void consume(std::size_t count) { begin_ += count; }

  /// Call when the next byte is not ASCII.
  void settle_encoding();
  /// iconv's name of the encoding.
  [[nodiscard]] std::string_view encoding() const { return encoding_; }

  /// The source, if its bytes can be read out of order and need no conversion; else null.
  [[nodiscard]] const Source* plain_source() const;
  /// Where the next byte is in `plain_source()`.
  [[nodiscard]] std::uint64_t offset() const { return bytes_read_ - (end_ - begin_); }
  /// Goes on from `offset` in `plain_source()`.
  void seek(std::uint64_t offset);

 private:
  void refill(std::size_t wanted);
  void convert_from(const char* encoding);

  std::unique_ptr<Source> source_;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::uint64_t bytes_read_ = 0;
  bool exhausted_ = false;
  bool settled_ = false;
  const char* encoding_ = "UTF-8";
};

/// A whole text as UTF-8 without a BOM, and the encoding that it was in.
struct DecodedText {
  std::string text;
  std::string encoding;
};

/// Nothing if the bytes are in none of the encodings.
[[nodiscard]] std::optional<DecodedText> decode_text(std::string bytes);

}  // namespace semo::app
