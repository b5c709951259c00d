#pragma once

#include <string_view>

#include "core/text/message.hpp"

namespace semo::app {

/// Something to tell the user, with a stable name for scripts.
struct Remark {
  std::string_view name;
  Message text;
};

}  // namespace semo::app
