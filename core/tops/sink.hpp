#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace semo::app::tops {

/// Takes tops as they are read, so that a count modulo M never has to hold them.
class TopsSink {
 public:
  virtual ~TopsSink() = default;

  /// The first `count` bits of `words`.
  virtual void append(std::span<const std::uint64_t> words, std::size_t count) = 0;
  /// An empty sink that another thread may fill.
  [[nodiscard]] virtual std::unique_ptr<TopsSink> fork() const = 0;
  /// Appends what a fork of this sink has taken.
  virtual void join(const TopsSink& later) = 0;
};

}  // namespace semo::app::tops
