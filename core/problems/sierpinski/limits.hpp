#pragma once

#include <optional>
#include <string_view>

#include "core/text/message.hpp"

namespace semo::app::sierpinski {

/// The judge's limits (BOJ 3158). The length includes the T.
inline constexpr std::size_t longest_name = 50;
inline constexpr double judge_seconds = 1;
inline constexpr std::size_t judge_megabytes = 128;

[[nodiscard]] inline std::optional<Message> broken_limit(std::string_view name) {
  if (name.size() <= longest_name) return std::nullopt;
  return say("이름이 T를 포함해 {}글자인데 {}글자까지만 됩니다",
             "the name has {} characters with its T, and the most is {}", name.size(), longest_name);
}

}  // namespace semo::app::sierpinski
