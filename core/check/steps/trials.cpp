#include "core/check/steps/trials.hpp"

#include <deque>

namespace semo::app {

Task<Trials::Search> Trials::find(const std::vector<std::string>& inputs, Wanted wanted, Text label, double deadline) {
  // Enough to keep every worker busy while one run is slow.
  const std::size_t lookahead = 4 * machine_.workers();
  machine_.begin_stage(label);
  std::deque<std::pair<std::size_t, Task<Trial>>> started;
  std::size_t next = 0;
  Search search;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    if (!by_input_.contains(inputs[index])) {
      search.out_of_time = seconds_ > deadline;
      if (search.out_of_time) break;
      while (!started.empty() && started.front().first < index) started.pop_front();
      for (next = std::max(next, index); next < inputs.size() && started.size() < lookahead; ++next) {
        if (by_input_.contains(inputs[next])) continue;
        started.emplace_back(next, run_trial(machine_, program_, judging_, inputs[next]));
      }
      Trial fresh = co_await started.front().second;
      seconds_ += fresh.seconds;
      by_input_.emplace(inputs[index], std::move(fresh));
    }
    const Trial& trial = by_input_.at(inputs[index]);
    if (wanted(trial)) {
      search.found = &trial;
      search.index = index;
      break;
    }
    machine_.advance_to(static_cast<double>(index + 1) / static_cast<double>(inputs.size()));
  }
  co_return search;
}

}  // namespace semo::app
