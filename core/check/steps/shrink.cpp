#include "core/check/steps/shrink.hpp"

#include <algorithm>
#include <set>

#include "core/inputs/shrinker.hpp"

namespace semo::app {
namespace {

// In the program's own time, so that a busy machine shrinks as far as an idle one.
double shrinking_budget(const Trials& trials, const Trial& failure) {
  constexpr double usual_seconds = 20;
  if (failure.verdict == Verdict::memory_limit) return usual_seconds / 4;  // Such inputs stay too long to read.
  if (failure.verdict != Verdict::time_limit) return usual_seconds;
  // Each step forward costs a whole time limit, and two of them cannot overlap.
  return std::min(5 * trials.program().limits.process.cpu_seconds, usual_seconds / 2);
}

constexpr Text shrinking_label{"반례를 줄이는 중", "shrinking"};

Task<Shrunk> follow_simpler_neighbours(Trials& trials, const Trial& failure, const Trials::Wanted& fails_alike) {
  const double deadline = trials.seconds() + shrinking_budget(trials, failure);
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
    const Trials::Search search = co_await trials.find(inputs, fails_alike, shrinking_label, deadline);
    if (search.found == nullptr)
      co_return Shrunk{best, search.out_of_time ? Smallness::out_of_time : Smallness::shrunk};
    best = search.found;
    resume_at = places[search.index];
  }
}

// An input that stays too long to read, as one that overflows a sum must, is not worth the whole budget.
class Stall {
 public:
  explicit Stall(const Trials& trials) : trials_(trials) {}

  [[nodiscard]] bool has_lasted(std::size_t size) {
    constexpr std::size_t readable_bytes = 120;
    constexpr std::size_t least_runs = 100;
    constexpr double least_seconds = 1.5;
    constexpr double seconds_to_start_runs = 0.004;
    if (size <= size_ / 4 * 3) {
      size_ = size;
      runs_ = all_runs();
      seconds_ = trials_.seconds();
    }
    const std::size_t runs = all_runs() - runs_;
    const double seconds = trials_.seconds() - seconds_ + seconds_to_start_runs * static_cast<double>(runs);
    return size > readable_bytes && runs > least_runs && seconds > least_seconds;
  }

 private:
  [[nodiscard]] std::size_t all_runs() const { return trials_.by_input().size() + trials_.dropped().size(); }

  const Trials& trials_;
  // At the last large step.
  std::size_t size_ = SIZE_MAX;
  std::size_t runs_ = 0;
  double seconds_ = 0;
};

Task<Shrunk> follow_grammar(Trials& trials, const Trial& failure, const Trials::Wanted& fails_alike) {
  double deadline = trials.seconds() + shrinking_budget(trials, failure);
  Shrunk shrunk{&failure, Smallness::as_found};
  inputs::Shrinker shrinker(failure.input);
  Stall stall(trials);
  while (trials.jury().has_answers() && !shrinker.done()) {
    Task<std::optional<GrammarReply>> asking = ask_grammar(trials.jury().staff(), shrinker.question());
    std::optional<GrammarReply> reply = co_await asking;
    if (!reply) break;
    deadline -= reply->seconds;
    const std::vector<std::string> batch = shrinker.candidates(std::move(reply->answer));
    const Trials::Search search = co_await trials.find(batch, fails_alike, shrinking_label, deadline);
    if (search.found != nullptr) shrunk.trial = search.found;
    if (search.out_of_time || trials.seconds() > deadline || stall.has_lasted(shrunk.trial->input.size())) {
      co_return Shrunk{shrunk.trial, Smallness::out_of_time};
    }
    shrunk.smallness = Smallness::shrunk;
    shrinker.tell(search.found != nullptr ? std::optional(search.index) : std::nullopt);
  }
  co_return shrunk;
}

struct Effort {
  std::size_t inputs;
  double seconds;
};

// An input that is too long to work through by hand is worth a longer search, unless its length is what fails.
Effort effort_for(const Trial& failure) {
  constexpr std::size_t readable_bytes = 40;
  const bool broke_limit = failure.verdict == Verdict::time_limit || failure.verdict == Verdict::memory_limit;
  return failure.input.size() > readable_bytes && !broke_limit ? Effort{1024, 10} : Effort{256, 4};
}

// A fault that small steps cannot reach may show on a far shorter input.
Task<Shrunk> try_shortest_inputs(Trials& trials, Shrunk shrunk, const Trials::Wanted& fails_alike) {
  const Effort effort = effort_for(*shrunk.trial);
  std::vector<std::string> shorter;
  bool has_all = false;
  while (shorter.size() < effort.inputs) {
    std::string input = trials.judging().shortest(shorter.size());
    has_all = input.size() >= shrunk.trial->input.size();
    if (has_all) break;
    shorter.push_back(std::move(input));
  }
  const double deadline = trials.seconds() + effort.seconds;
  const Trials::Search search = co_await trials.find(shorter, fails_alike, shrinking_label, deadline);
  if (search.found != nullptr) {
    shrunk = Shrunk{search.found, Smallness::shrunk};
  } else if (search.out_of_time || !has_all) {
    co_return shrunk;
  }
  const bool shorter_fails = std::any_of(trials.by_input().begin(), trials.by_input().end(), [&](const auto& entry) {
    return entry.first.size() < shrunk.trial->input.size() && is_rejected(entry.second);
  });
  if (!shorter_fails) shrunk.smallness = Smallness::smallest;
  co_return shrunk;
}

}  // namespace

Task<Shrunk> shrink(Trials& trials, const Trial& failure) {
  const Trials::Wanted fails_alike = [&](const Trial& trial) { return trial.verdict == failure.verdict; };
  if (!trials.judging().simpler) co_return co_await follow_grammar(trials, failure, fails_alike);
  const Shrunk shrunk = co_await follow_simpler_neighbours(trials, failure, fails_alike);
  co_return co_await try_shortest_inputs(trials, shrunk, fails_alike);
}

}  // namespace semo::app
