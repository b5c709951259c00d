#pragma once

// Shard files, saved work and seeded output depend on these hashes, so none can ever change.

#include <cstdint>
#include <string_view>

namespace semo::kernel {

inline constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;

/// One multiplication, for planning.
[[nodiscard]] constexpr std::uint64_t hash_with(std::uint64_t hash, std::uint64_t value) {
  hash = (hash + value + 1) * golden_ratio;
  return hash ^ hash >> 32;
}

/// SplitMix64's step and finaliser. It names saved work, where a collision could give a wrong count.
[[nodiscard]] constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) + golden_ratio;
  hash = (hash ^ hash >> 30) * 0xBF58476D1CE4E5B9;
  hash = (hash ^ hash >> 27) * 0x94D049BB133111EB;
  return hash ^ hash >> 31;
}

[[nodiscard]] constexpr std::uint64_t mixed(std::uint64_t hash, std::string_view bytes) {
  for (const char byte : bytes) hash = mixed(hash, static_cast<unsigned char>(byte));
  return mixed(hash, bytes.size());
}

[[nodiscard]] constexpr std::uint64_t fnv1a(std::string_view bytes, std::uint64_t hash = 0xCBF29CE484222325) {
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

}  // namespace semo::kernel
