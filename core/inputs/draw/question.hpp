#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/inputs/draw/plans.hpp"
#include "core/inputs/draw/script.hpp"

namespace semo::app::inputs {

/// All that can be asked of a grammar.
struct Question {
  std::optional<Order> order{};      ///< draw these plans
  std::vector<std::string> texts{};  ///< read these forwards
  std::vector<Choices> replays{};    ///< write these, and read what comes out
  bool with_choices = false;         ///< in the readings of `texts`; those of `replays` always have them
};

struct Answer {
  Drawing drawing;
  std::vector<Reading> readings;  ///< of the texts, and then of the replays
};

[[nodiscard]] Answer answer(Runner& runner, const Question& question);

}  // namespace semo::app::inputs
