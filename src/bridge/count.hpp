#pragma once

#include <optional>

#include "semo/bridge.hpp"
#include "src/kernel/context.hpp"

namespace semo::bridge {

/// The cost of `count`, or of `count_mod` if there is a modulus. Throws Error on bad input, as they do.
[[nodiscard]] kernel::Cost cost_of(std::string_view scroll, std::string_view devil, std::string_view angel,
                                   std::optional<std::uint64_t> modulus, kernel::Target target);

}  // namespace semo::bridge
