#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/check/judging.hpp"

namespace semo::app {

struct PackFile {
  std::string path;  ///< inside the pack
  std::string bytes;
};

/// For online-judge-tools: NAME.in and NAME.out in test/, and judge.py where lines may come in any order.
[[nodiscard]] std::vector<PackFile> oj_pack(const Judging& judging, std::uint64_t seed);
/// In the "legacy" ICPC problem package format.
[[nodiscard]] std::vector<PackFile> icpc_pack(const Judging& judging, std::uint64_t seed);

/// If a file is there already with other contents, nothing is written: that is a Failure with exit code 2.
void write_pack(const std::string& folder, const std::vector<PackFile>& files);

}  // namespace semo::app
