#include "src/matching/plan.hpp"

#include <utility>

#include "src/kernel/checkpoint.hpp"
#include "src/kernel/hash.hpp"

namespace semo::matching {
namespace {

// The results of some jobs, saved as they come in. An entry holds each result packed, and an empty one for a job that
// is not done.
class SavedJobs {
 public:
  SavedJobs(kernel::Checkpoint& checkpoint, std::vector<JobResult>& results)
      : checkpoint_(checkpoint), results_(results), start_(checkpoint.seconds()) {
    const std::optional<kernel::Journal::Entry> entry = checkpoint.load();
    if (!entry || entry->total != results.size()) return;
    std::span<const std::uint64_t> words = entry->words;
    for (JobResult& result : results) {
      if (!kernel::unpack(words, result)) break;
      if (!result.empty()) ++earlier_;
    }
    words_ = entry->words.size() - words.size();
  }

  void add(std::size_t at, JobResult result) {
    const std::lock_guard lock(mutex_);
    words_ += result.size() + 1;
    results_[at] = std::move(result);
    ++finished_;
    ++unsaved_;
    // Threads end long jobs at nearly the same time, so the time since the last save says little.
    const double each = (checkpoint_.seconds() - start_) / static_cast<double>(finished_);
    const double bytes = 8 * static_cast<double>(results_.size() + words_);
    if (checkpoint_.is_worth_saving(each * static_cast<double>(unsaved_), bytes)) save();
  }

 private:
  void save() {
    kernel::Journal::Entry entry{kernel::Journal::Unit::jobs, earlier_ + finished_, results_.size(), {}};
    entry.words.reserve(results_.size() + words_);
    for (const JobResult& result : results_) kernel::pack(entry.words, result);
    checkpoint_.save(entry);
    unsaved_ = 0;
  }

  kernel::Checkpoint& checkpoint_;
  std::vector<JobResult>& results_;
  double start_;
  std::mutex mutex_;
  std::size_t earlier_ = 0;
  std::size_t finished_ = 0;
  std::size_t unsaved_ = 0;
  std::size_t words_ = 0;
};

}  // namespace

std::vector<JobResult> Plan::results_of(std::span<const std::size_t> jobs, const kernel::Context& context) const {
  std::vector<JobResult> results(jobs.size());
  if (context.checkpoint == nullptr) {
    run(jobs, context, [&](std::size_t at, JobResult result) { results[at] = std::move(result); });
    return results;
  }
  std::uint64_t name = kernel::mixed(0, summary().signature);
  for (const std::size_t job : jobs) name = kernel::mixed(name, job);
  kernel::Checkpoint checkpoint(context.checkpoint, {name});
  SavedJobs saved(checkpoint, results);
  std::vector<std::size_t> places;
  std::vector<std::size_t> left;
  for (std::size_t at = 0; at < jobs.size(); ++at) {
    if (!results[at].empty()) continue;
    places.push_back(at);
    left.push_back(jobs[at]);
  }
  if (left.empty()) return results;
  kernel::Context rest = context;
  rest.checkpoint = &checkpoint;
  const double share_left = static_cast<double>(left.size()) / static_cast<double>(jobs.size());
  if (context.progress) rest.progress = [&](double share) { return context.progress(1 - share_left * (1 - share)); };
  run(left, rest, [&](std::size_t at, JobResult result) { saved.add(places[at], std::move(result)); });
  return results;
}

Tally Plan::share(std::size_t first, std::size_t step, const kernel::Context& context) const {
  const std::size_t total = summary().jobs;
  std::vector<std::size_t> jobs;
  for (std::size_t job = first; job < total; job += step) jobs.push_back(job);
  return tally(jobs, results_of(jobs, context));
}

std::vector<mpz_class> Plan::answer(const kernel::Context& context) const { return share(0, 1, context).counts(); }

}  // namespace semo::matching
