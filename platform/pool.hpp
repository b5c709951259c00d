#pragma once

#include <atomic>
#include <functional>

#include "core/check/machine/machine.hpp"

namespace semo::app {

/// Does one order. It may give up, with any reply, once `abandon` is raised. Threads call it at once.
using Performer = std::function<Reply(const Order& order, const std::atomic<bool>& abandon)>;

/// Does the machine's orders, as many at once as it has workers, until none is left.
void drive(Machine& machine, const Performer& perform, const std::function<void(const CheckProgress&)>& show);

}  // namespace semo::app
