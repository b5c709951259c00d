#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/inputs/draw/chooser.hpp"
#include "core/inputs/draw/habits.hpp"
#include "core/inputs/draw/script.hpp"

namespace semo::app::inputs {

/// The chooser: it follows a script for one attempt.
class Tape final : public Chooser {
 public:
  /// Thrown when the attempt is over.
  struct Stop {};

  explicit Tape(const Script& script) : script_(script) {}

  std::int64_t choose(const Ask& ask) override;
  void write(std::string_view text) override;
  void require(bool holds, std::uint32_t rule, std::initializer_list<std::int64_t> hints = {}) override;
  /// Returns only in a lenient attempt.
  void reject(std::uint32_t rule, std::span<const std::int64_t> hints);

  [[nodiscard]] const std::string& text() const { return outcome_.text; }
  /// `completed` says whether the grammar came to its end.
  [[nodiscard]] Outcome finish(bool completed);

 private:
  struct State {
    Manner manner;
    std::uint64_t key = 0;
    bool is_size = false;
    bool has_pins = false;
    bool stays_small = false;  ///< though a promise has changed its habit
    std::uint64_t lists = 0;   ///< that have ended
    std::uint64_t index = 0;   ///< in the current one
    std::uint64_t cursor = 0;
  };
  /// The second half of a pair.
  struct Pending {
    bool declared;  ///< whether it waits for Promise::other_end
    bool is_cell;
    std::int64_t vertex;
    std::uint64_t key;
    std::uint64_t round;
  };

  std::size_t slot_of(const Ask& ask);
  std::int64_t replayed(const Ask& ask);
  std::int64_t by_recipe(const Ask& ask, std::size_t slot);
  std::optional<std::int64_t> closing_value(const Ask& ask, std::size_t slot);
  Moment moment_of(const Ask& ask, std::size_t slot);
  std::int64_t open_pair(const Ask& ask, State& state, const Moment& moment);
  [[nodiscard]] std::uint64_t expected_length(std::size_t slot, std::uint64_t at_most) const;
  [[noreturn]] void stop(Outcome::End end);

  const Script& script_;
  Outcome outcome_;
  std::vector<State> states_;  ///< beside outcome_.sites
  std::vector<std::uint32_t> rules_held_;
  std::optional<Pending> pending_;
  std::optional<Outcome::End> stopped_;
  std::size_t last_slot_ = 0;
  std::size_t replay_at_ = 0;
  std::vector<Site> spent_sites_;  ///< that the rest of the replay lacks
  std::uint64_t disjoint_index_ = 0;
  bool closing_ = false;
};

}  // namespace semo::app::inputs
