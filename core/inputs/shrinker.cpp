#include "core/inputs/shrinker.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace semo::app::inputs {
namespace {

constexpr std::array passes{cuts_of, list_simplifications_of, value_simplifications_of};

constexpr std::size_t largest_batch = 16;
constexpr std::size_t choices_per_batch = 200'000;

std::size_t hash_of(const std::string& text) { return std::hash<std::string>()(text); }

/// The one order: shorter text, then fewer choices, then choices nearer to zero, positive ones first.
bool is_simpler(const Reading& first, const Reading& second) {
  if (first.text.size() != second.text.size()) return first.text.size() < second.text.size();
  if (first.choices.size() != second.choices.size()) return first.choices.size() < second.choices.size();
  const auto key = [](const Choice& choice) {
    return std::pair(choice.value < 0 ? gap(choice.value, 0) : gap(0, choice.value), choice.value < 0);
  };
  return std::lexicographical_compare(first.choices.begin(), first.choices.end(), second.choices.begin(),
                                      second.choices.end(),
                                      [&](const Choice& a, const Choice& b) { return key(a) < key(b); });
}

}  // namespace

void Shrinker::list_edits() { edits_ = passes[pass_](best_.choices); }

Question Shrinker::question() {
  if (!has_choices_) return {.texts = {best_.text}, .with_choices = true};
  const std::size_t count = std::clamp<std::size_t>(choices_per_batch / (best_.choices.size() + 1), 1, largest_batch);
  Question question;
  asked_from_ = next_edit_;
  while (next_edit_ < edits_.size() && question.replays.size() < count) {
    question.replays.push_back(edits_[next_edit_++].make());
  }
  return question;
}

std::vector<std::string> Shrinker::candidates(Answer answer) {
  batch_.clear();
  if (!has_choices_) {
    done_ = answer.readings.empty() || !answer.readings[0].legal;
    if (done_) return {};
    best_.choices = std::move(answer.readings[0].choices);
    has_choices_ = true;
    list_edits();
    return {};
  }
  std::vector<std::string> texts;
  for (std::size_t index = 0; index < std::min(answer.readings.size(), next_edit_ - asked_from_); ++index) {
    Reading& reading = answer.readings[index];
    if (!reading.legal || !is_simpler(reading, best_) || passed_.contains(hash_of(reading.text))) continue;
    if (std::find(texts.begin(), texts.end(), reading.text) != texts.end()) continue;
    texts.push_back(reading.text);
    batch_.push_back({std::move(reading), edits_[asked_from_ + index].resume_at});
  }
  return texts;
}

void Shrinker::tell(std::optional<std::size_t> failing) {
  if (done_) return;
  for (std::size_t index = 0; index < failing.value_or(batch_.size()); ++index) {
    passed_.insert(hash_of(batch_.at(index).reading.text));
  }
  if (failing) {
    best_ = std::move(batch_.at(*failing).reading);
    next_edit_ = batch_[*failing].resume_at;
    pass_has_helped_ = true;
    list_edits();
  }
  batch_.clear();
  while (next_edit_ >= edits_.size() && !done_) {
    idle_passes_ = std::exchange(pass_has_helped_, false) ? 0 : idle_passes_ + 1;
    done_ = idle_passes_ == passes.size();
    // Cuts make every later step cheaper, so they go on while they help.
    if (pass_ != 0 || idle_passes_ != 0) pass_ = (pass_ + 1) % passes.size();
    next_edit_ = 0;
    list_edits();
  }
}

}  // namespace semo::app::inputs
