#pragma once

#include <functional>

#include "core/text/message.hpp"

namespace semo::app {

/// A callback that takes the share of the work done and, once a second has passed, keeps a bar with the time left on
/// the terminal. It always returns true, as `Options::progress` wants. Empty where stderr is not a terminal.
[[nodiscard]] std::function<bool(double)> progress_bar(const Message& label, Language language);

}  // namespace semo::app
