#pragma once

// A question and a tally as the fields of a version 1 shard. Every later release must read these.

#include "core/shards/shard.hpp"
#include "src/region/engine.hpp"

namespace semo::app {

[[nodiscard]] Shard::Fields work_fields(const region::Grid& grid, const region::Question& question,
                                        const region::Plan& plan);
[[nodiscard]] std::string residues_field(const region::Tally& tally);

/// Both throw BadShard.
[[nodiscard]] region::Question question_of(const Shard& shard);
[[nodiscard]] region::Tally tally_of(const Shard& shard);

}  // namespace semo::app
