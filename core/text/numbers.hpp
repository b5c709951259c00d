#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <string_view>

namespace semo::app {

/// A whole number that is not negative, as people write one: 010 (ten), 1,000,000,007, 1_000, 1e9+7, 10^18, 2^61-1.
[[nodiscard]] std::optional<mpz_class> parse_number(std::string_view text);

/// The same, if it is from `least` to `most`.
[[nodiscard]] std::optional<std::uint64_t> parse_between(std::string_view text, std::uint64_t least,
                                                         std::uint64_t most);

/// Bytes, from 4096, 512M, 1.5G or 4GiB. Every unit is a power of 1024.
[[nodiscard]] std::optional<std::uint64_t> parse_size(std::string_view text);

}  // namespace semo::app
