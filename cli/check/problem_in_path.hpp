#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/problems/problem.hpp"

namespace semo::app {

struct ProblemInPath {
  std::string number{};              ///< empty if there is none
  const Problem* problem = nullptr;  ///< if it is a built-in one
  std::string rival{};  ///< another number in the path that may as well be the problem's; the user must choose
};

/// The problem whose number is in the path, nearest to the file. `is_collected` is null without a collection.
[[nodiscard]] ProblemInPath problem_in_path(
    std::string_view path, const std::function<bool(const std::string& number)>& is_collected = nullptr);

}  // namespace semo::app
