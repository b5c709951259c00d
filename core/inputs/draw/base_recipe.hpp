#pragma once

#include <cstdint>
#include <optional>

#include "core/inputs/draw/mender.hpp"
#include "core/inputs/draw/survey.hpp"

namespace semo::app::inputs {

/// A legal recipe of a dozen values a list, with `Habit::any` wherever the grammar allows it. Plans start from it.
[[nodiscard]] std::optional<Try> find_base_recipe(Survey& survey, Mender& mender, std::uint64_t seed);

}  // namespace semo::app::inputs
