#pragma once

#include "core/check/languages/tokens.hpp"

namespace semo::app {

/// Whether a function may call itself, directly or through others. It errs towards yes. For languages with braces.
[[nodiscard]] bool may_recurse(const Tokens& tokens);

}  // namespace semo::app
