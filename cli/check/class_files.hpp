#pragma once

#include <string>
#include <vector>

#include "core/check/hand_ins/hand_in.hpp"

namespace semo::app {

/// Whatever is in a folder and below it, sorted, but for litter and the folders that can be entered.
[[nodiscard]] std::vector<std::string> paths_below(const std::string& folder);

/// The files that the paths stand for, read, unpacked, and with by-products marked. If they are untrusted, a link
/// that leaves its folder is not followed.
[[nodiscard]] std::vector<HandIn> hand_ins_at(const std::vector<std::string>& paths, bool is_untrusted);

/// Whether `--report` wrote that file.
[[nodiscard]] bool is_earlier_report(const std::string& path);

}  // namespace semo::app
