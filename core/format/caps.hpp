#pragma once

// The limits of a format itself. docs/format.md lists them.

#include <cstddef>
#include <cstdint>

namespace semo::app::format {

constexpr std::size_t most_format_characters = 50'000;
constexpr std::size_t most_variables = 200;
constexpr std::size_t most_comparisons = 4'000;
constexpr std::size_t most_terms = 60;  ///< in one formula
constexpr std::size_t most_links = 40;  ///< formulas in one chain
constexpr int most_depth = 8;
constexpr int most_decimals = 15;
/// Of the smallest legal input, and so of any list.
constexpr std::int64_t most_smallest_bytes = 8 << 20;
/// More rounds than any input has: what an `until` block counts as.
constexpr std::int64_t open_rounds = std::int64_t{1} << 30;
/// The most rounds that are drawn of an `until` block that no rule limits.
constexpr std::int64_t unstated_rounds = 2'000;

}  // namespace semo::app::format
