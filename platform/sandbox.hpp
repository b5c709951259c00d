#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/message.hpp"
#include "platform/process.hpp"

namespace semo::app {

/// Inside a sandbox, the job's scratch folder is here as well as at its own path.
inline constexpr std::string_view sandbox_scratch = "/tmp";

/// The command that starts the launcher under bubblewrap, up to the launcher's own arguments.
/// Without bubblewrap it is an `environment` Failure.
[[nodiscard]] std::vector<std::string> sandboxed_launcher(const Job& job);

/// What to add to bubblewrap's complaint if it was refused its namespaces; else nothing.
[[nodiscard]] Message sandbox_cure(std::string_view complaint);

}  // namespace semo::app
