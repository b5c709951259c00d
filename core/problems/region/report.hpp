#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <vector>

#include "cli/request.hpp"
#include "src/region/plan.hpp"

namespace semo::app {

/// Where an answer stands in a range.
struct RangeTerm {
  std::uint64_t size;
  std::uint64_t index;  ///< in the b-file, of its first count
};

/// One answer, as --json and --factor ask.
void print_tilings(const Request& request, const region::Question& question, const std::vector<mpz_class>& counts,
                   const std::optional<RangeTerm>& term = std::nullopt);

/// What --plan prints. `cost` is of all the work that was asked for.
void print_plan(const Request& request, const region::Plan& plan, std::size_t cells, const kernel::Cost& cost);

}  // namespace semo::app
