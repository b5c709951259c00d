#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/check/judging.hpp"
#include "core/check/languages/toolchains.hpp"

namespace semo::app {

/// A solution to check, and its problem.
struct Submission {
  std::string name;     ///< the file's path as it was given, or the command as one would type it
  std::string problem;  ///< its name
  const Judging* judging;
  const Toolchain* toolchain;
  std::vector<std::string> command{};      ///< empty for a file
  std::string bytes{};                     ///< of the file
  std::shared_ptr<const Judging> owner{};  ///< of `judging`, unless that is a built-in problem
};

}  // namespace semo::app
