#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "core/check/machine/orders.hpp"

namespace semo::app {

/// Builds and runs a check's programs as processes. Their files go away with it. Threads may use it at once. What the
/// machine lacks, be it a tool, disk space or a high enough ulimit, is an `environment` Failure.
class Programs {
 public:
  explicit Programs(bool sandbox) : sandbox_(sandbox) {}

  [[nodiscard]] Built build(const Build& order, const std::atomic<bool>& abandon);
  [[nodiscard]] Ran run(const Run& order, const std::atomic<bool>& abandon);

 private:
  struct Installed;

  std::string path_of(const Tool& tool);
  std::shared_ptr<Installed> install(const Build& order);

  bool sandbox_;
  std::mutex mutex_;  // Guards the two below.
  std::map<std::string_view, std::string> tools_;
  std::vector<std::shared_ptr<const Installed>> installed_;
};

}  // namespace semo::app
