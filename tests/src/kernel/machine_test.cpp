#include "src/kernel/machine.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "src/kernel/meter.hpp"

#include "tests/src/awkward.hpp"

namespace semo::kernel {
namespace {

TEST(KernelMeter, ReportsSharesAndStaysCancelled) {
  std::vector<double> shares;
  const Context context({.progress = [&](double share) {
    shares.push_back(share);
    return shares.size() != 2;
  }});
  Meter meter(context, 8);
  meter.advance(2);
  EXPECT_THROW(meter.advance(2), Error);
  EXPECT_THROW(meter.advance(2), Error);
  EXPECT_EQ(shares, (std::vector{0.25, 0.5}));
}

TEST(KernelCgroup, TakesTheTightestLimitOfAGroupAndItsParents) {
  const std::string mount = testing::TempDir() + "semo-cgroup-" + std::to_string(getpid());
  const auto write = [&](const std::string& folder, const char* file, const char* text) {
    std::filesystem::create_directories(mount + folder);
    std::ofstream(mount + folder + file) << text;
  };
  write("/user", "/memory.max", "4096\n");
  write("/user/job", "/memory.max", "max\n");
  write("/user/small", "/memory.max", "1024\n");
  write("/memory/old", "/memory.limit_in_bytes", "2048\n");
  EXPECT_EQ(cgroup_memory_limit("0::/user/job\n", mount), 4096U);
  EXPECT_EQ(cgroup_memory_limit("0::/user/small\n", mount), 1024U);
  EXPECT_EQ(cgroup_memory_limit("5:cpu:/\n4:memory:/old\n", mount), 2048U);
  EXPECT_EQ(cgroup_memory_limit("0::/free\n", mount), std::nullopt);

  write("/user", "/cpu.max", "450000 100000\n");
  write("/user/job", "/cpu.max", "max 100000\n");
  write("/user/small", "/cpu.max", "20000 100000\n");
  write("/cpu", "/cpu.cfs_quota_us", "-1\n");
  write("/cpu/old", "/cpu.cfs_quota_us", "150000\n");
  write("/cpu/old", "/cpu.cfs_period_us", "50000\n");
  EXPECT_EQ(cgroup_core_limit("0::/user/job\n", mount), 4U);
  EXPECT_EQ(cgroup_core_limit("0::/user/small\n", mount), 1U);
  EXPECT_EQ(cgroup_core_limit("4:cpu,cpuacct:/old/deeper\n0::/\n", mount), 3U);
  EXPECT_EQ(cgroup_core_limit("3:cpuset:/old\n1:cpu:/\n", mount), std::nullopt);
  EXPECT_EQ(cgroup_core_limit("nonsense\n:\n0::", mount), std::nullopt);
  EXPECT_EQ(cgroup_core_limit("0::/\n", mount + "/user"), 4U);  // A container sees its own group as the root.
  std::filesystem::remove_all(mount);
}

TEST(KernelContext, CountsOnlyThreadsThatCanRun) {
  Context context({.threads = 4096});
  EXPECT_EQ(context.threads(), core_count());
  context.cores = 3;
  EXPECT_EQ(context.threads_for(1e9), 3U);
  EXPECT_EQ(context.threads_for(1e-3), 1U);
  context.most_threads = 2;
  EXPECT_EQ(context.threads(), 2U);
}

}  // namespace
}  // namespace semo::kernel
