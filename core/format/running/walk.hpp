#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/format/running/state.hpp"
#include "core/inputs/draw/chooser.hpp"
#include "core/inputs/draw/pattern.hpp"

namespace semo::app::format {

/// Checks an input, and finds the choices that write it.
[[nodiscard]] inputs::Reading read_input(const Model& model, std::string_view text);
void write_input(const Model& model, inputs::Chooser& chooser);

/// One pass over the layout. Reading and writing ask the same questions in the same order.
class Walk {
 public:
  virtual ~Walk() = default;

 protected:
  Walk(const Model& model, std::int64_t most_rounds);

  void walk_round(std::size_t block, Wide round);

  /// Proposes a legal value, or does not return.
  virtual void number(std::size_t index) = 0;
  virtual void word(std::size_t index) = 0;
  /// A literal, a bracket or a line's end.
  virtual void mark(const Node& node) = 0;
  virtual std::size_t branch(const Node& one_of, const inputs::Ask& ask) = 0;
  /// Before each round of an `until`, and after its last. The first round has no question.
  virtual bool goes_on(const Block& until, const std::optional<inputs::Ask>& ask) = 0;
  virtual void loop_ended(const Block& /*loop*/) {}
  /// Returns only if there is no breach.
  virtual void require(const std::optional<Breach>& breach) = 0;
  [[noreturn]] virtual void fail_count(const Block& loop) = 0;

  [[nodiscard]] inputs::Ask ask_for(std::size_t index);
  /// The other end, if the variable is an edge's first end. Both are then asked for at once.
  [[nodiscard]] std::optional<std::size_t> other_end(std::size_t index) const { return other_ends_[index]; }
  [[nodiscard]] inputs::Ask ask_for_other_end(inputs::Ask first, std::size_t second) const;
  /// With its counts as they now are. Null if they make no pattern, as {5,3} does.
  [[nodiscard]] const inputs::Pattern* pattern_of(std::size_t index);
  [[nodiscard]] inputs::Pattern::Word bounds_of_word(std::size_t index);
  /// Whether JSON has the variable in quotes.
  [[nodiscard]] bool is_quoted(const Variable& value) const;

  const Model& model_;
  State state_;

 private:
  void walk_value(std::size_t index);
  void walk_loop(std::size_t index);

  struct CachedPattern {
    std::vector<Wide> counts;
    std::optional<inputs::Pattern> pattern;
  };

  std::vector<std::optional<std::size_t>> other_ends_;
  std::vector<Interval> vertices_;  ///< by first end
  std::map<std::size_t, CachedPattern> patterns_;
  std::int64_t rounds_left_;
};

/// As it stands in an input.
[[nodiscard]] std::string spelling_of(const Variable& value, Wide number);

}  // namespace semo::app::format
