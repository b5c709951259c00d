#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "cli/request.hpp"
#include "core/problems/region/shape.hpp"
#include "src/region/plan.hpp"

namespace semo::app {

/// Share `index` of `total`, from 1.
struct WorkShare {
  std::uint64_t index = 1;
  std::uint64_t total = 1;
};

/// What solve's options ask of any region.
struct RegionWork {
  /// Options that make no sense together are a Failure.
  explicit RegionWork(const Request& request);

  [[nodiscard]] std::unique_ptr<region::Plan> plan(const region::Figure& figure) const;
  /// Of this process's share of the plan.
  [[nodiscard]] kernel::Cost cost(const region::Plan& plan) const;

  region::Question question;
  std::optional<WorkShare> shard;
  unsigned threads;
  std::uint64_t planned_memory;
};

}  // namespace semo::app
