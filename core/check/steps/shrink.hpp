#pragma once

#include "core/check/steps/trials.hpp"

namespace semo::app {

struct Shrunk {
  const Trial* trial;
  bool is_minimal;  ///< no simpler neighbour fails with the same verdict; false if the budget ran out first
};

[[nodiscard]] Shrunk shrink(Trials& trials, const Trial& failure);

}  // namespace semo::app
