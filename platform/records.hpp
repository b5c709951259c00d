#pragma once

// Builds and runs as entries of the cache. One that may come out otherwise next time is not recorded.

#include <optional>
#include <string>

#include "core/check/machine/orders.hpp"
#include "platform/cache.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"

namespace semo::app {

/// `circumstances` is all that the result depends on besides the order: the tools, the sandbox, an object's key.
[[nodiscard]] std::string key_of(const Build& order, std::string_view circumstances);
[[nodiscard]] std::string key_of(const Run& order, std::string_view program_key);

/// Whether a compiler that ended so would do the same again.
[[nodiscard]] bool is_lasting(const Finished& compiler);

/// Records the errors, or else the files in `home` that the order did not bring.
void record_build(const Cache& cache, const std::string& key, const Build& order, const Built& built,
                  const TemporaryFolder& home);
/// Puts those files back. The result has no `program` yet.
[[nodiscard]] std::optional<Built> recall_build(const Cache& cache, const std::string& key,
                                                const TemporaryFolder& home);

void record_run(const Cache& cache, const std::string& key, const Ran& ran);
[[nodiscard]] std::optional<Ran> recall_run(const Cache& cache, const std::string& key);

}  // namespace semo::app
