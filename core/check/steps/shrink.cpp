#include "core/check/steps/shrink.hpp"

#include <algorithm>
#include <set>

namespace semo::app {
namespace {

// In the program's own time, so that a busy machine shrinks as far as an idle one.
double shrinking_budget(const Trials& trials, const Trial& failure) {
  constexpr double usual_seconds = 20;
  if (failure.verdict == Verdict::memory_limit) return usual_seconds / 4;  // Such inputs stay too long to read.
  if (failure.verdict != Verdict::time_limit) return usual_seconds;
  // Each step forward costs a whole time limit, and two of them cannot overlap.
  return std::min(5 * trials.program().job.limits.cpu_seconds, usual_seconds / 2);
}

}  // namespace

Shrunk shrink(Trials& trials, const Trial& failure) {
  const double deadline = trials.seconds() + shrinking_budget(trials, failure);
  const auto fails_alike = [&](const Trial& trial) { return trial.verdict == failure.verdict; };
  const Trial* best = &failure;
  std::size_t resume_at = 0;
  while (true) {
    // The kinds of step before the one that last worked have just failed, so they come last.
    const std::vector<std::string> neighbours = trials.judging().simpler(best->input);
    if (resume_at >= neighbours.size()) resume_at = 0;
    std::set<std::string_view> seen;
    std::vector<std::string> inputs;
    std::vector<std::size_t> places;
    for (std::size_t step = 0; step < neighbours.size(); ++step) {
      const std::size_t place = (resume_at + step) % neighbours.size();
      if (!seen.insert(neighbours[place]).second) continue;
      inputs.push_back(neighbours[place]);
      places.push_back(place);
    }
    const Trials::Search search = trials.find(inputs, fails_alike, {"반례를 줄이는 중", "shrinking"}, deadline);
    if (search.found == nullptr) return {best, !search.out_of_time};
    best = search.found;
    resume_at = places[search.index];
  }
}

}  // namespace semo::app
