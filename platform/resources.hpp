#pragma once

#include <string_view>

namespace semo::app {

/// Replaces two abrupt ends. An allocation that fails inside GMP, which cannot throw, prints `message` (it must
/// outlive the program) and exits with `code`. A write past the file size limit fails as on a full disk.
void survive_exhaustion(std::string_view message, int code);

}  // namespace semo::app
