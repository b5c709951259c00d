#pragma once

#include "core/text/failure.hpp"

namespace semo::app {

enum class Exit { done = 0, rejected = 1, bad_input = 2, over_limit = 3, environment = 4, internal = 5 };

[[nodiscard]] constexpr Exit exit_for(Fault fault) {
  switch (fault) {
    case Fault::bad_input: return Exit::bad_input;
    case Fault::over_limit: return Exit::over_limit;
    case Fault::environment: return Exit::environment;
    case Fault::internal: break;
  }
  return Exit::internal;
}

}  // namespace semo::app
