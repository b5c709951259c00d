#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/message.hpp"

namespace semo::app {

/// The known word that is a slip or two away from `typed`, if there is one.
[[nodiscard]] std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& known);
[[nodiscard]] Message did_you_mean(std::string_view word);

/// What to add to an error about the unknown word `typed`: the known word that is a slip away, or else all of them.
[[nodiscard]] Message suggestion(std::string_view typed, const std::vector<std::string>& known);

}  // namespace semo::app
