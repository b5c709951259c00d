#include "src/kernel/parallel.hpp"

#include <gtest/gtest.h>
#include <pthread.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <future>
#include <stdexcept>
#include <thread>
#include <vector>

#include "src/kernel/machine.hpp"

namespace semo::kernel {
namespace {

// The counts are plain integers, so ThreadSanitizer also sees whether a loop's end orders them.
bool runs_every_index_once(unsigned threads) {
  std::vector<int> runs(900);
  parallel_for(30, threads, [&](std::size_t outer) {
    parallel_for(30, threads, [&](std::size_t inner) { ++runs[30 * outer + inner]; });
  });
  return runs == std::vector<int>(900, 1);
}

// Each body waits for the others, which only a test may do.
bool runs_at_once(unsigned threads) {
  std::atomic<unsigned> started = 0;
  std::atomic<bool> met = true;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  parallel_for(threads, threads, [&](std::size_t /*index*/) {
    for (++started; started < threads && met; std::this_thread::yield()) {
      if (std::chrono::steady_clock::now() > deadline) met = false;
    }
  });
  return met;
}

TEST(Parallel, RunsEveryIndexOnceAlsoWhenNested) {
  for (const unsigned threads : {1U, 2U, 7U}) EXPECT_TRUE(runs_every_index_once(threads)) << threads;
}

TEST(Parallel, NestedLoopsUseNoMoreThreadsThanTheOutermostAllows) {
  ASSERT_TRUE(runs_at_once(6));
  std::atomic<int> running = 0;
  parallel_for(4, 3, [&](std::size_t /*outer*/) {
    parallel_for(8, 6, [&](std::size_t /*inner*/) {
      EXPECT_LE(++running, 3);
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      --running;
    });
  });
}

TEST(Parallel, PassesAnExceptionOnAndWorksAfterwards) {
  for (const unsigned threads : {1U, 2U, 5U}) {
    const auto body = [&](std::size_t outer) {
      parallel_for(9, threads, [&](std::size_t inner) {
        if (outer >= 17 && inner == 4) throw std::range_error("17");
      });
    };
    EXPECT_THROW(parallel_for(40, threads, body), std::range_error);
    EXPECT_TRUE(runs_every_index_once(threads));
  }
}

TEST(Parallel, AMovedThreadMayStillUseEveryCore) {
  std::promise<void> moved;
  unsigned cores = 0;
  std::thread thread([&, signal = moved.get_future()] {
    signal.wait();
    cores = core_count();
  });
  move_to_another_core(thread);
  moved.set_value();
  thread.join();
  EXPECT_EQ(cores, core_count());
}

TEST(Parallel, ServesSeveralCallersAtOnce) {
  std::vector<std::thread> callers;
  for (unsigned threads = 2; threads < 6; ++threads) {
    callers.emplace_back([threads] {
      for (int round = 0; round < 30; ++round) EXPECT_TRUE(runs_every_index_once(threads));
    });
  }
  for (std::thread& caller : callers) caller.join();
}

// A death test runs its statement in a forked child.
TEST(ParallelAfterFork, StartsNewThreads) {
  ASSERT_TRUE(runs_at_once(3));
  EXPECT_EXIT(std::_Exit(runs_at_once(3) ? 0 : 1), testing::ExitedWithCode(0), "");
}

TEST(ParallelAfterFork, RunsOnTheCallerAloneIfNoThreadCanStart) {
  const auto run_without_room_for_stacks = [] {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SIZE_MAX / 4 * 3);
    pthread_setattr_default_np(&attributes);
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<int> by_caller = 0;
    parallel_for(20, 4, [&](std::size_t /*index*/) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      if (std::this_thread::get_id() == caller) ++by_caller;
    });
    return by_caller == 20 && runs_every_index_once(4);
  };
  EXPECT_EXIT(std::_Exit(run_without_room_for_stacks() ? 0 : 1), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace semo::kernel
