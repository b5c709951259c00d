#pragma once

#include "core/view/showing.hpp"

namespace semo::app {

[[nodiscard]] const Showing& region_showing();

}  // namespace semo::app
