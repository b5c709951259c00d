#pragma once

// A resident is a runtime that stays, and runs one case after another from fresh state. It spares each case the
// runtime's start. It vouches only for a run that ends well and far within its limits; any other is done again alone.
//
// Its descriptor 0 is a socket. It sends a line feed when it is ready. For each byte that it then gets, it runs the
// program in its own starting folder, with the files ../input, ../output, ../errors and ../result for descriptors 0 to
// 3, and sends a line: a status that is 0 if all went well, the CPU seconds, and the peak of memory in bytes.

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "platform/installed.hpp"

namespace semo::app {

/// One program's residents: as many as have been needed at once. Threads may use it at once.
class Residents {
 public:
  /// `program` must outlive it.
  explicit Residents(const Installed& program) : program_(program) {}

  /// Nothing if the order must be run alone.
  [[nodiscard]] std::optional<Ran> run(const Run& order, const std::atomic<bool>& abandon);

 private:
  class Process;

  const Installed& program_;
  std::atomic<bool> has_given_up_ = false;
  std::mutex mutex_;  // Guards the one below.
  std::vector<std::shared_ptr<Process>> idle_;
};

}  // namespace semo::app
