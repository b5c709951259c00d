#pragma once

#include "core/view/showing.hpp"

namespace semo::app::bridge {

[[nodiscard]] std::unique_ptr<Exhibit> open_exhibit(const Request& request);
[[nodiscard]] Document explain(const Request& request, const View& view);

[[nodiscard]] inline const Showing& showing() {
  static constexpr Showing offer{.open = open_exhibit, .explain = explain};
  return offer;
}

}  // namespace semo::app::bridge
