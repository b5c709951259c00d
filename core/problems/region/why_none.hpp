#pragma once

#include "core/problems/host.hpp"
#include "src/region/building.hpp"

namespace semo::app {

/// If pairs alone cannot tile the region, a note says why, after `prefix`.
void note_why_no_pairs_only(const Host& host, const region::Figure& figure, const Message& prefix = {});

}  // namespace semo::app
