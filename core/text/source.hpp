#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace semo::app {

/// Bytes from a file, a pipe or memory.
class Source {
 public:
  virtual ~Source() = default;

  /// The next bytes, perhaps fewer than fit; 0 at the end.
  virtual std::size_t read(std::span<char> buffer) = 0;

  /// Known only where the bytes can be read out of order; the two functions below require it.
  [[nodiscard]] virtual std::optional<std::uint64_t> size() const { return std::nullopt; }
  /// Fills `buffer` unless the bytes end first. Threads may call it at once.
  virtual std::size_t read_at(std::uint64_t /*offset*/, std::span<char> /*buffer*/) const { return 0; }
  virtual void seek(std::uint64_t /*offset*/) {}
};

[[nodiscard]] std::unique_ptr<Source> memory_source(std::string bytes);

}  // namespace semo::app
