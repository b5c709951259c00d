#pragma once

#include <string>
#include <vector>

#include "core/problems/host.hpp"
#include "core/text/cursor.hpp"

namespace semo::app::sierpinski {

/// One name or more, each valid and with its T.
[[nodiscard]] std::vector<std::string> read_names(Cursor& cursor, const Host& host = {});

}  // namespace semo::app::sierpinski
