#pragma once

#include <string>
#include <vector>

#include "core/check/judging.hpp"

namespace semo::app::sierpinski::judging {

/// From "312" to "T312\n", and back.
[[nodiscard]] inline std::string input_of(const std::string& digits) { return "T" + digits + "\n"; }
[[nodiscard]] inline std::string digits_in(const std::string& input) { return input.substr(1, input.size() - 2); }

[[nodiscard]] std::vector<Family> families();
[[nodiscard]] std::vector<Mistake> mistakes();

}  // namespace semo::app::sierpinski::judging
