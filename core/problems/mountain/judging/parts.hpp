#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/check/judging.hpp"

namespace semo::app::mountain::judging {

/// From "1101" to "4\n1 1 0 1\n", and back.
[[nodiscard]] std::string input_of(std::string_view tops);
[[nodiscard]] std::string tops_in(std::string_view input);

[[nodiscard]] std::vector<Family> families();
[[nodiscard]] std::vector<Mistake> mistakes();

}  // namespace semo::app::mountain::judging
