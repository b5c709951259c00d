#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "cli/request.hpp"
#include "core/problems/region/shape.hpp"
#include "src/region/plan.hpp"

namespace semo::app {

[[nodiscard]] RegionInput read_region_input(const Request& request);

struct OneRegion {
  region::Figure figure;            ///< with at least one cell
  std::optional<SizedShape> shape;  ///< if it was given by its sizes
};

/// The request's instance, built. A range of sizes is a Failure.
[[nodiscard]] OneRegion read_one_region(const Request& request);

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
