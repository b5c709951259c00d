#pragma once

#include <string>
#include <vector>

#include "cli/request.hpp"
#include "core/check/languages/toolchains.hpp"
#include "core/problems/problem.hpp"

namespace semo::app {

struct Submission {
  std::string name;  ///< the file's path as it was given, or the command as one would type it
  const Problem* problem;
  const Toolchain* toolchain;
  std::vector<std::string> command{};  ///< empty for a file
};

/// What the request asks to check, at least one; a folder stands for the sources in and below it.
/// Anything unclear is a Failure with exit code 2.
[[nodiscard]] std::vector<Submission> submissions_of(const Request& request);

}  // namespace semo::app
