#pragma once

#include <gmpxx.h>

#include <initializer_list>
#include <mutex>

#include "src/kernel/journal.hpp"

namespace semo::kernel {

/// The place in a journal of one loop of a count. Checkpoints nest as the loops do: what an inner one has saved is
/// removed once it has ended and an outer one has saved. Without a journal nothing is ever loaded or due.
/// Inner ones may run on any thread; the loop's own calls must not overlap.
class Checkpoint {
 public:
  /// The outermost, which holds counts. The journal may be null.
  explicit Checkpoint(Journal* journal) : journal_(journal) {}
  /// Within `outer`, which may be null, `name` must settle all that the saved numbers depend on.
  /// Without a name it only gathers inner checkpoints, whose keys are as if they were in `outer`.
  Checkpoint(Checkpoint* outer, std::initializer_list<std::uint64_t> name);
  Checkpoint(const Checkpoint&) = delete;
  Checkpoint& operator=(const Checkpoint&) = delete;
  ~Checkpoint();

  [[nodiscard]] bool is_on() const { return journal_ != nullptr; }
  [[nodiscard]] bool has_earlier_work() const { return is_on() && journal_->has_earlier_work(); }
  /// The journal's clock.
  [[nodiscard]] double seconds() const { return is_on() ? journal_->seconds() : 0; }

  /// See `Journal::load`.
  [[nodiscard]] std::optional<Journal::Entry> load(std::span<std::byte> room = {});
  /// Whether so many seconds of work are worth the saving of so many bytes.
  [[nodiscard]] bool is_worth_saving(double unsaved_seconds, double bytes) const;
  /// The same for the time since it began or last saved.
  [[nodiscard]] bool is_due(double bytes) const { return is_on() && is_worth_saving(seconds() - saved_at_, bytes); }
  bool save(const Journal::Entry& entry, std::span<const std::byte> array = {});
  /// Removes what the inner checkpoints that have ended saved.
  void remove_inner();

 private:
  Journal* journal_;
  Checkpoint* outer_ = nullptr;
  Journal::Key key_;
  double saved_at_ = 0;
  double saving_took_ = 0;
  bool has_entry_ = false;

  std::mutex mutex_;  // Guards `inner_`.
  std::vector<Journal::Key> inner_;
};

/// Appends the length and then the words.
void pack(std::vector<std::uint64_t>& words, const std::vector<std::uint64_t>& row);
/// Appends twice the length, plus 1 if it is negative, and then the words, lowest first.
void pack(std::vector<std::uint64_t>& words, const mpz_class& number);
/// These take off the front of `words` what `pack` wrote. False if the words end too soon.
[[nodiscard]] bool unpack(std::span<const std::uint64_t>& words, std::vector<std::uint64_t>& row);
[[nodiscard]] bool unpack(std::span<const std::uint64_t>& words, mpz_class& number);

}  // namespace semo::kernel
