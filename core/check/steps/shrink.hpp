#pragma once

#include "core/check/steps/trials.hpp"

namespace semo::app {

/// What is known of a failing input's size.
enum class Smallness {
  as_found,     ///< nothing says which other inputs are legal, or what their answers are; every shorter case passed
  out_of_time,  ///< shrinking was cut short
  shrunk,       ///< no simpler neighbour fails with the same verdict
  smallest,     ///< every shorter input was run, and passed
};

struct Shrunk {
  const Trial* trial;
  Smallness smallness;
};

/// A small input that fails with the same verdict: by steps to simpler neighbours, then by trying the shortest of all.
Task<Shrunk> shrink(Trials& trials, const Trial& failure);

}  // namespace semo::app
