#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace semo::app {

/// fmt's formatter, compiled once into the program: its shared library would slow every start.
[[nodiscard]] std::string format_with(std::string_view pattern, fmt::format_args arguments);

template <class... Arguments>
[[nodiscard]] std::string formatted(std::string_view pattern, const Arguments&... arguments) {
  return format_with(pattern, fmt::make_format_args(arguments...));
}

}  // namespace semo::app
