#pragma once

// Values as bytes, between semo and a validator that it has just built on the same machine. Never stored.

#include <optional>
#include <string>
#include <string_view>

#include "core/inputs/draw/question.hpp"

namespace semo::app::inputs {

/// For Question, Answer, Outcome and Reading.
template <class Value>
[[nodiscard]] std::string to_wire(const Value& value);

/// Nothing if the bytes are cut short or are something else.
template <class Value>
[[nodiscard]] std::optional<Value> from_wire(std::string_view bytes);

}  // namespace semo::app::inputs
