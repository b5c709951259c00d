#pragma once

#include <functional>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "core/check/steps/trial.hpp"

namespace semo::app {

/// All the runs of one program. No input is run twice.
class Trials {
 public:
  struct Search {
    const Trial* found = nullptr;  ///< it lives as long as the Trials
    std::size_t index = 0;         ///< of its input
    bool out_of_time = false;
  };

  using Wanted = std::function<bool(const Trial&)>;

  Trials(Machine& machine, Program program, const Judging& judging)
      : machine_(machine), program_(std::move(program)), judging_(judging) {}

  /// The first input whose trial is `wanted`. Inputs run in parallel, but those after it are forgotten, so nothing
  /// depends on the number of workers. It gives up once `seconds()` has passed `deadline`.
  Task<Search> find(const std::vector<std::string>& inputs, Wanted wanted, Text label,
                    double deadline = std::numeric_limits<double>::infinity());

  [[nodiscard]] const std::map<std::string, Trial>& by_input() const { return by_input_; }
  /// What the program has spent in them, not counting waits for a core.
  [[nodiscard]] double seconds() const { return seconds_; }
  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] const Judging& judging() const { return judging_; }

 private:
  Machine& machine_;
  Program program_;
  const Judging& judging_;
  std::map<std::string, Trial> by_input_;
  double seconds_ = 0;
};

[[nodiscard]] inline bool is_rejected(const Trial& trial) { return trial.verdict != Verdict::accepted; }

}  // namespace semo::app
