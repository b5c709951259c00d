#pragma once

#include <vector>

#include "core/problems/region/estimate.hpp"
#include "core/shards/shard.hpp"

namespace semo::app {

/// Does the share of the plan that --shard names and writes it to -o, unless that file holds it already.
void solve_region_shard(const Request& request, const RegionWork& work, const PlannedRegion& planned);

/// Adds up the shards' residues. It never plans, so shards outlive the planner that made them.
void merge_region(const Request& request, const std::vector<Shard>& shards);

}  // namespace semo::app
