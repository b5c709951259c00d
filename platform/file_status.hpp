#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "core/text/message.hpp"

namespace semo::app {

[[nodiscard]] bool is_link(const std::string& path);
/// Why the names in a folder cannot be read; nothing if they can.
[[nodiscard]] std::optional<Message> listing_fault(const std::string& folder);

/// It changes whenever a file is written or replaced. All zeros for a file that is not there.
using FileStamp = std::array<std::int64_t, 6>;
[[nodiscard]] FileStamp stamp_of(const std::string& path);

/// "14:05:09", in the local zone.
[[nodiscard]] std::string time_of_day();

}  // namespace semo::app
