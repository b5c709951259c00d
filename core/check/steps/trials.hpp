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
    std::size_t index = 0;         ///< of its input, or else the number of inputs
    bool out_of_time = false;
  };

  using Wanted = std::function<bool(const Trial&)>;

  Trials(Machine& machine, Program program, Jury& jury)
      : machine_(machine), program_(std::move(program)), jury_(jury) {}

  /// The first input whose trial is `wanted`. Inputs run in parallel, but those after it are forgotten, so nothing
  /// depends on the number of workers. It gives up once `seconds()` has passed `deadline`.
  Task<Search> find(const std::vector<std::string>& inputs, Wanted wanted, Text label,
                    double deadline = std::numeric_limits<double>::infinity());

  /// The same among all the jury's cases, round by round. `index` counts from the first round. Once large cases have
  /// passed slowly for as long as a time limit, a timeout on one of the longest may be found before shorter ones run.
  Task<Search> find_in_suite(Wanted wanted, Text label);

  /// Counts the time of `other` as its own, and keeps the trials that passed there.
  void absorb(const Trials& other);

  [[nodiscard]] const std::map<std::string, Trial>& by_input() const { return by_input_; }
  /// The inputs that gave no trial. A search passes over them.
  [[nodiscard]] const std::map<std::string, Drop>& dropped() const { return dropped_; }
  /// What the program and the references have spent in them, not counting waits for a core.
  [[nodiscard]] double seconds() const { return seconds_; }
  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] const Judging& judging() const { return jury_.judging(); }
  [[nodiscard]] Jury& jury() const { return jury_; }
  [[nodiscard]] Machine& machine() const { return machine_; }

 private:
  Task<Search> find_in_large(const std::vector<std::string>& inputs, Wanted wanted, Text label);

  Machine& machine_;
  Program program_;
  Jury& jury_;
  std::map<std::string, Trial> by_input_;
  std::map<std::string, Drop> dropped_;
  double seconds_ = 0;
};

[[nodiscard]] inline bool has_ended_well(const Trial& trial) {
  return trial.verdict == Verdict::accepted || trial.verdict == Verdict::wrong_answer;
}
[[nodiscard]] inline bool is_rejected(const Trial& trial) { return trial.verdict != Verdict::accepted; }

}  // namespace semo::app
