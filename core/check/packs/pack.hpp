#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/check/packs/solved_cases.hpp"

namespace semo::app {

struct PackFile {
  std::string path;  ///< inside the pack
  std::string bytes;
};

/// For online-judge-tools: NAME.in and NAME.out in test/, and judge.py where lines may come in any order.
[[nodiscard]] std::vector<PackFile> oj_pack(const Judging& judging, std::uint64_t seed);

/// The same for a problem folder's cases.
[[nodiscard]] std::vector<PackFile> oj_pack(const std::vector<SolvedCase>& cases);

/// Versions of the ICPC problem package format.
enum class IcpcVersion { legacy, v2025_09 };
[[nodiscard]] std::vector<PackFile> icpc_pack(const Judging& judging, std::uint64_t seed, IcpcVersion version);

}  // namespace semo::app
