#pragma once

#include <string>
#include <vector>

#include "cli/request.hpp"
#include "core/shards/shard.hpp"

namespace semo::app {

/// The shards in these files, in order. Unless they are one whole set, it is a `bad_input` Failure that names
/// every file that is damaged, mismatched or repeated, and every shard that is missing. Requires a path.
[[nodiscard]] std::vector<Shard> read_shard_set(const std::vector<std::string>& paths, const Host& host);

/// Whether `path` holds this shard already; `wanted.result` is not looked at. False if it may be written: it is
/// absent, empty or a damaged shard. Any other file is a `bad_input` Failure, and stays as it is.
[[nodiscard]] bool is_finished(const Request& request, const std::string& path, const Shard& wanted);

}  // namespace semo::app
