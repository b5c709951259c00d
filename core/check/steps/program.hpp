#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/check/judging.hpp"
#include "core/check/languages/adapt.hpp"
#include "core/check/settings.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"

namespace semo::app {

/// A solution that is ready to run.
struct Program {
  std::unique_ptr<TemporaryFolder> home = std::make_unique<TemporaryFolder>();
  Job job{};  ///< without its input and scratch folder; it starts in the latter unless it names a folder
  std::uint64_t stated_memory = 0;  ///< the limit, without what the runtime itself is allowed
  bool as_function = false;
  bool sanitized = false;
  bool added_headers = false;
  std::string copy_name{};
  std::string user_name{};
  std::optional<std::string> compile_errors{};  ///< if there are any, it cannot run
};

/// Compiles a reading of the file `path`. A missing or broken compiler is a Failure with exit code 4.
[[nodiscard]] Program build_program(const Reading& reading, const std::string& path, const Toolchain& toolchain,
                                    const Judging& judging, const CheckSettings& settings, bool sanitized = false);

/// A user's own command, which runs in the current folder.
[[nodiscard]] Program command_program(std::vector<std::string> command, const Judging& judging,
                                      const CheckSettings& settings);

/// A compiler's or a runtime's messages, made to speak of the user's file and not of the copy.
[[nodiscard]] std::string in_users_terms(std::string messages, const Program& program);

}  // namespace semo::app
