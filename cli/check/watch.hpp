#pragma once

#include "cli/request.hpp"
#include "core/check/settings.hpp"

namespace semo::app {

namespace option {

inline constexpr Option watch{
    "watch", "", {"저장할 때마다 다시 채점 (끝내려면 Ctrl-C)", "check again on every save, until Ctrl-C"}};

}  // namespace option

/// Checks now, and whenever a solution or its problem changes. Only a signal ends it, or a Failure of the first check.
[[noreturn]] void watch_and_check(const Request& request, const CheckSettings& settings);

}  // namespace semo::app
