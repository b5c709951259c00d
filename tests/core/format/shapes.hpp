#pragma once

// Formats of many shapes, each with a checker that is written as a solution would read the input.

#include <cstdint>
#include <string>
#include <vector>

namespace semo::app::format {

struct Shape {
  std::string name;
  std::string format;
  /// Throws if the input is not legal. Returns its main size.
  std::int64_t (*check)(const std::string& input);
  std::int64_t full_size;
  std::string smallest;
};

[[nodiscard]] const std::vector<Shape>& all_shapes();

}  // namespace semo::app::format
