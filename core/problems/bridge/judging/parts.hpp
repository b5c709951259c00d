#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/check/judging.hpp"

namespace semo::app::bridge::judging {

struct Crossing {
  explicit Crossing(const std::string& input);
  Crossing(std::string scroll_letters, std::string devil, std::string angel);

  [[nodiscard]] std::string input() const;
  [[nodiscard]] std::size_t length() const { return bridges[0].size(); }

  std::string scroll;
  std::array<std::string, 2> bridges;
};

/// Within the judge's lengths there are fewer than 2^20 C(119, 20) < 2^100 walks, under any of the rules below.
__extension__ using Count = unsigned __int128;

/// The problem's own, unless changed.
struct Rules {
  bool may_change_bridge = true;
  bool may_stay_on_bridge = false;
  bool may_step_straight_across = false;
  bool may_skip_stones = true;
};

/// Of the walks that start on that bridge.
[[nodiscard]] Count walks_from(std::size_t start, const Crossing& crossing, const Rules& rules = {});
[[nodiscard]] Count walks(const Crossing& crossing, const Rules& rules = {});

[[nodiscard]] std::vector<Family> families();
[[nodiscard]] std::vector<std::string> simpler_than(const std::string& input);
[[nodiscard]] std::vector<Mistake> mistakes();

}  // namespace semo::app::bridge::judging
