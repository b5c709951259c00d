#include "core/check/steps/trials.hpp"

#include <algorithm>
#include <deque>

namespace semo::app {

Task<Trials::Search> Trials::find(const std::vector<std::string>& inputs, Wanted wanted, Text label, double deadline) {
  // Enough to keep every worker busy while one run is slow.
  const std::size_t lookahead = 4 * machine_.workers();
  machine_.begin_stage(label);
  std::deque<std::pair<std::size_t, Task<std::variant<Trial, Drop>>>> started;
  std::size_t next = 0;
  const auto is_known = [&](const std::string& input) { return by_input_.contains(input) || dropped_.contains(input); };
  Search search{.index = inputs.size()};
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    if (!is_known(inputs[index])) {
      search.out_of_time = seconds_ > deadline;
      if (search.out_of_time) break;
      while (!started.empty() && started.front().first < index) started.pop_front();
      for (next = std::max(next, index); next < inputs.size() && started.size() < lookahead; ++next) {
        if (is_known(inputs[next])) continue;
        started.emplace_back(next, run_trial(machine_, program_, jury_, inputs[next]));
      }
      std::variant<Trial, Drop> outcome = co_await started.front().second;
      if (Trial* fresh = std::get_if<Trial>(&outcome)) {
        seconds_ += fresh->seconds + fresh->reference_seconds;
        by_input_.emplace(inputs[index], std::move(*fresh));
      } else {
        seconds_ += std::get<Drop>(outcome).seconds;
        dropped_.emplace(inputs[index], std::get<Drop>(std::move(outcome)));
      }
    }
    if (const auto tried = by_input_.find(inputs[index]); tried != by_input_.end() && wanted(tried->second)) {
      search.found = &tried->second;
      search.index = index;
      break;
    }
    machine_.advance_to(static_cast<double>(index + 1) / static_cast<double>(inputs.size()));
  }
  co_return search;
}

Task<Trials::Search> Trials::find_in_large(const std::vector<std::string>& inputs, Wanted wanted, Text label) {
  const double limit = program_.limits.process.cpu_seconds;
  double slow_seconds = 0;
  const Wanted is_wanted_or_slow = [&](const Trial& trial) {
    if (trial.seconds > limit / 10) slow_seconds += trial.seconds;
    return wanted(trial) || slow_seconds > limit;
  };
  Search search = co_await find(inputs, is_wanted_or_slow, label);
  if (search.found == nullptr || wanted(*search.found)) co_return search;
  // A folder's own cases keep their order, so that no longer input is shown than the shortest of them that fails.
  std::vector<std::string> reordered(inputs.begin() + static_cast<std::ptrdiff_t>(search.index), inputs.end());
  const auto is_own = [&](const std::string& input) {
    return judging().families.empty() && !jury_.find(input)->is_drawn();
  };
  std::reverse(std::stable_partition(reordered.begin(), reordered.end(), is_own), reordered.end());
  const Search ahead = co_await find(reordered, wanted, label);
  if (ahead.found == nullptr || ahead.found->verdict != Verdict::time_limit)
    co_return co_await find(inputs, wanted, label);
  search.found = ahead.found;
  co_return search;
}

Task<Trials::Search> Trials::find_in_suite(Wanted wanted, Text label) {
  Search search;
  for (std::size_t round = 0; search.found == nullptr; ++round) {
    const std::vector<std::string>* inputs = co_await jury_.round(round);
    if (inputs == nullptr) break;
    Task<Search> searching = round == 0 ? find(*inputs, wanted, label) : find_in_large(*inputs, wanted, label);
    const Search in_round = co_await searching;
    search.found = in_round.found;
    search.index += in_round.index;
  }
  co_return search;
}

void Trials::absorb(const Trials& other) {
  seconds_ += other.seconds_;
  for (const auto& entry : other.by_input_) {
    if (!is_rejected(entry.second)) by_input_.insert(entry);
  }
}

}  // namespace semo::app
