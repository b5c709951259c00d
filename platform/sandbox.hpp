#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "platform/process.hpp"

namespace semo::app {

/// Inside a sandbox, the job's scratch folder is here as well as at its own path.
inline constexpr std::string_view sandbox_scratch = "/tmp";

/// The command that starts the launcher under bubblewrap, up to the launcher's own arguments.
/// Without bubblewrap it is a Failure with exit code 4.
[[nodiscard]] std::vector<std::string> sandboxed_launcher(const Job& job);

}  // namespace semo::app
