#pragma once

#include <iconv.h>

#include <algorithm>
#include <utility>

#include "core/text/cursor.hpp"
#include "core/text/failure.hpp"

namespace semo::test {

/// Gives its bytes as a pipe might: `first` of them, and then `step` at a time.
class Trickle : public app::Source {
 public:
  Trickle(std::string bytes, std::size_t first, std::size_t step)
      : bytes_(std::move(bytes)), next_(first), step_(step) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = bytes_.copy(buffer.data(), std::min(buffer.size(), std::exchange(next_, step_)), at_);
    at_ += count;
    return count;
  }

 private:
  std::string bytes_;
  std::size_t at_ = 0;
  std::size_t next_;
  std::size_t step_;
};

inline app::Cursor trickled(const std::string& bytes, std::size_t first, std::size_t step) {
  return {std::make_unique<Trickle>(bytes, first, step), app::Text("입력", "input")};
}

/// Empty if the encoding cannot hold the text.
inline std::string encoded_as(const char* encoding, std::string text) {
  iconv_t converter = iconv_open(encoding, "UTF-8");
  std::string bytes(4 * text.size() + 4, '\0');
  char* in = text.data();
  char* out = bytes.data();
  std::size_t in_left = text.size();
  std::size_t out_left = bytes.size();
  const bool whole = iconv(converter, &in, &in_left, &out, &out_left) == 0;
  iconv_close(converter);
  return bytes.substr(0, whole ? bytes.size() - out_left : 0);
}

/// What `read` returns, or the English of its Failure.
template <class Read>
std::string result_or_failure(Read read) {
  try {
    return read();
  } catch (const app::Failure& failure) {
    return failure.what();
  }
}

}  // namespace semo::test
