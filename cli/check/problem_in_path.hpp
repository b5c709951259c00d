#pragma once

#include <string>
#include <string_view>

#include "core/problems/problem.hpp"

namespace semo::app {

struct ProblemInPath {
  const Problem* problem = nullptr;
  std::string rival{};  ///< another number in the path that may as well be the problem's; the user must choose
};

/// The problem whose number is in the path, nearest to the file.
[[nodiscard]] ProblemInPath problem_in_path(std::string_view path);

}  // namespace semo::app
