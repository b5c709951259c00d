#pragma once

// A problem folder, checked against itself.

#include <vector>

#include "core/check/judging.hpp"
#include "core/check/machine/machine.hpp"
#include "core/check/remark.hpp"
#include "core/inputs/draw/plans.hpp"

namespace semo::app {

struct Audit {
  std::size_t cases = 0;
  std::vector<Remark> errors{};  ///< the folder is sound if there are none
  std::vector<Remark> warnings{};
  std::vector<inputs::SizeLimit> sizes{};
};

/// Runs every reference on every case, and every solution that must fail. `judging` must outlive the task.
Task<Audit> verify(Machine& machine, const Judging& judging, std::uint64_t seed);

}  // namespace semo::app
