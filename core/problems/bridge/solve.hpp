#pragma once

#include <optional>

#include "core/problems/bridge/read.hpp"

namespace semo::app::bridge {

struct Query {
  std::optional<std::uint64_t> modulus{};  ///< nothing for the exact count
  bool strict = false;                     ///< whether to refuse an instance outside the judge's limits
};

/// The number of walks.
[[nodiscard]] mpz_class solve(const Instance& instance, const Query& query, const Host& host = {});

}  // namespace semo::app::bridge
