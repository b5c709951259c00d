#pragma once

#include <cstdint>
#include <optional>

#include "core/text/message.hpp"

namespace semo::app::mountain {

/// The judge's limits (Programmers 258705). It states none for time or memory.
inline constexpr std::uint64_t most_tops = 100'000;
inline constexpr std::uint64_t judge_modulus = 10'007;

[[nodiscard]] inline std::optional<Message> broken_limit(double tops) {
  if (tops >= 1 && tops <= most_tops) return std::nullopt;
  return say("n이 {:.0f}인데 1 이상 {} 이하여야 합니다", "n is {:.0f}, and it must be from 1 to {}", tops, most_tops);
}

}  // namespace semo::app::mountain
