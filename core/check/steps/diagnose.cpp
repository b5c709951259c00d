#include "core/check/steps/diagnose.hpp"

#include <algorithm>

#include "core/check/cases/suite.hpp"

namespace semo::app {
namespace {

using Kind = Prediction::Kind;

// Failing inputs on which a model must be exactly right. Timing out is dear to observe, so fewer do.
constexpr std::size_t wrong_answers_needed = 6;
constexpr std::size_t timeouts_needed = 3;
constexpr std::size_t right_answers_tried = 4;
constexpr Text diagnosing_label{"원인을 찾는 중", "diagnosing"};

class MistakeTester {
 public:
  MistakeTester(Trials& trials, std::uint64_t seed) : trials_(trials), judging_(trials.judging()), seed_(seed) {}

  [[nodiscard]] bool matches(const Mistake& mistake, const Trial& trial) const {
    const Prediction prediction = mistake.predict(trial.input);
    if (trial.verdict == Verdict::time_limit) return prediction.kind != Kind::prints;
    const bool answered = trial.verdict == Verdict::accepted || trial.verdict == Verdict::wrong_answer;
    return answered && prediction.kind != Kind::too_slow && is_same(prediction.output, trial.got);
  }

  [[nodiscard]] bool matches_all(const Mistake& mistake) const {
    return std::all_of(trials_.by_input().begin(), trials_.by_input().end(),
                       [&](const auto& entry) { return matches(mistake, entry.second); });
  }

  /// Runs inputs that the model says will fail, and some that it says will pass.
  Task<bool> survives_test(const Mistake& mistake, bool is_slow) {
    std::vector<std::string> failing;
    std::vector<std::string> passing;
    for (const std::string& input : pool()) {
      const Prediction prediction = mistake.predict(input);
      if (prediction.kind == Kind::may_be_too_slow) continue;
      const bool fails = prediction.kind == Kind::too_slow || !is_same(prediction.output, judging_.answer(input));
      (fails ? failing : passing).push_back(input);
    }
    const std::size_t needed = is_slow ? timeouts_needed : wrong_answers_needed;
    if (failing.size() < needed) co_return false;
    std::vector<std::string> inputs = spread(passing, right_answers_tried);
    for (std::string& input : spread(failing, needed)) inputs.push_back(std::move(input));
    const Trials::Wanted refutes = [&](const Trial& trial) { return !matches(mistake, trial); };
    const Trials::Search search = co_await trials_.find(inputs, refutes, diagnosing_label);
    co_return search.found == nullptr;
  }

  /// An input on which the two cannot both be right, or none.
  [[nodiscard]] std::vector<std::string> telling_apart(const Mistake& first, const Mistake& second) {
    for (const std::string& input : pool()) {
      const Prediction one = first.predict(input);
      const Prediction other = second.predict(input);
      if (one.kind == Kind::may_be_too_slow || other.kind == Kind::may_be_too_slow) continue;
      if (one.kind == other.kind && (one.kind == Kind::too_slow || is_same(one.output, other.output))) continue;
      return {input};
    }
    return {};
  }

 private:
  [[nodiscard]] bool is_same(std::string_view first, std::string_view second) const {
    return is_same_answer(first, second, judging_.lines_in_any_order);
  }

  // The short inputs of a few suites, shortest first.
  const std::vector<std::string>& pool() {
    constexpr std::uint64_t suites = 3;
    constexpr std::size_t longest = 1024;
    if (!pool_.empty()) return pool_;
    for (std::uint64_t more = 0; more < suites; ++more) {
      for (Case& each : suite_of(judging_, seed_ + more)) {
        if (each.input.size() <= longest) pool_.push_back(std::move(each.input));
      }
    }
    std::sort(pool_.begin(), pool_.end(), [](const std::string& first, const std::string& second) {
      return first.size() != second.size() ? first.size() < second.size() : first < second;
    });
    pool_.erase(std::unique(pool_.begin(), pool_.end()), pool_.end());
    return pool_;
  }

  // `count` of them, evenly from the first to the last.
  static std::vector<std::string> spread(const std::vector<std::string>& inputs, std::size_t count) {
    if (inputs.size() <= count) return inputs;
    std::vector<std::string> chosen(count);
    for (std::size_t index = 0; index < count; ++index)
      chosen[index] = inputs[index * (inputs.size() - 1) / (count - 1)];
    return chosen;
  }

  Trials& trials_;
  const Judging& judging_;
  std::uint64_t seed_;
  std::vector<std::string> pool_;
};

}  // namespace

Task<const Mistake*> diagnose(Trials& trials, const Trial& failure, std::uint64_t seed) {
  MistakeTester tester(trials, seed);
  const auto still_fits = [&](const Mistake* mistake) {
    return tester.matches(*mistake, failure) && tester.matches_all(*mistake);
  };
  std::vector<const Mistake*> suspects;
  for (const Mistake& mistake : trials.judging().mistakes) {
    if (still_fits(&mistake)) suspects.push_back(&mistake);
  }
  for (std::size_t second = 1; second < suspects.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (still_fits(suspects[first]) && still_fits(suspects[second])) {
        const std::vector<std::string> inputs = tester.telling_apart(*suspects[first], *suspects[second]);
        co_await trials.find(inputs, is_rejected, diagnosing_label);
      }
    }
  }
  for (const Mistake* suspect : suspects) {
    if (!still_fits(suspect)) continue;
    const bool survived = co_await tester.survives_test(*suspect, failure.verdict == Verdict::time_limit);
    if (!survived) continue;
    const bool has_rival = std::any_of(suspects.begin(), suspects.end(), [&](const Mistake* other) {
      return other->advice != suspect->advice && still_fits(other);
    });
    co_return has_rival ? nullptr : suspect;
  }
  co_return nullptr;
}

}  // namespace semo::app
