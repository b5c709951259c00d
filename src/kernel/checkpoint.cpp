#include "src/kernel/checkpoint.hpp"

#include <algorithm>
#include <utility>

#include "src/kernel/gmp_words.hpp"
#include "src/kernel/hash.hpp"

namespace semo::kernel {

Checkpoint::Checkpoint(Checkpoint* outer, std::initializer_list<std::uint64_t> name)
    : journal_(outer != nullptr ? outer->journal_ : nullptr), outer_(outer) {
  if (outer == nullptr || !is_on()) return;
  key_ = outer->key_;
  std::uint64_t& hash = key_.count == 0 ? key_.count : key_.part;
  for (const std::uint64_t value : name) hash = mixed(hash, value);
  saved_at_ = seconds();
}

Checkpoint::~Checkpoint() {
  if (outer_ == nullptr || (!has_entry_ && inner_.empty())) return;
  const std::lock_guard lock(outer_->mutex_);
  outer_->inner_.insert(outer_->inner_.end(), inner_.begin(), inner_.end());
  if (has_entry_) outer_->inner_.push_back(key_);
}

std::optional<Journal::Entry> Checkpoint::load(std::span<std::byte> room) {
  if (!has_earlier_work()) return std::nullopt;
  std::optional<Journal::Entry> entry = journal_->load(key_, room);
  has_entry_ = entry.has_value();
  saved_at_ = seconds();
  return entry;
}

// Saves grow rarer as a run goes on and with their size, but only a slow disk puts them over three minutes apart.
bool Checkpoint::is_worth_saving(double unsaved_seconds, double bytes) const {
  constexpr double least_seconds = 3;
  if (unsaved_seconds < least_seconds) return false;
  const double by_age = std::min(seconds() / 30, 60.0);
  const double by_size = std::min(bytes / 1e6, 180.0);
  return unsaved_seconds >= std::max({by_age, by_size, 10 * saving_took_});
}

bool Checkpoint::save(const Journal::Entry& entry, std::span<const std::byte> array) {
  const double start = seconds();
  const bool is_saved = journal_->save(key_, entry, array);
  has_entry_ = has_entry_ || is_saved;
  if (is_saved) remove_inner();
  saved_at_ = seconds();
  // A machine that slept in between must not put off the next save for days.
  saving_took_ = std::min(saved_at_ - start, 60.0);
  return is_saved;
}

void Checkpoint::remove_inner() {
  const std::lock_guard lock(mutex_);
  for (const Journal::Key& key : std::exchange(inner_, {})) journal_->remove(key);
}

void pack(std::vector<std::uint64_t>& words, const std::vector<std::uint64_t>& row) {
  words.push_back(row.size());
  words.insert(words.end(), row.begin(), row.end());
}

void pack(std::vector<std::uint64_t>& words, const mpz_class& number) {
  const std::size_t size = number == 0 ? 0 : (mpz_sizeinbase(number.get_mpz_t(), 2) + 63) / 64;
  words.push_back(2 * std::uint64_t{size} + (number < 0 ? 1 : 0));
  words.resize(words.size() + size);
  mpz_export(words.data() + (words.size() - size), nullptr, -1, sizeof(std::uint64_t), 0, 0, number.get_mpz_t());
}

bool unpack(std::span<const std::uint64_t>& words, std::vector<std::uint64_t>& row) {
  if (words.empty() || words[0] >= words.size()) return false;
  const auto size = static_cast<std::size_t>(words[0]);
  row.assign(words.data() + 1, words.data() + 1 + size);
  words = words.subspan(1 + size);
  return true;
}

bool unpack(std::span<const std::uint64_t>& words, mpz_class& number) {
  if (words.empty() || words[0] / 2 >= words.size()) return false;
  const auto size = static_cast<std::size_t>(words[0] / 2);
  number = from_words(words.subspan(1, size));
  if (words[0] % 2 != 0) number = -number;
  words = words.subspan(1 + size);
  return true;
}

}  // namespace semo::kernel
