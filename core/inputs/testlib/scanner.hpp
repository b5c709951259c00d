#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/inputs/draw/pattern.hpp"
#include "core/inputs/draw/tape.hpp"

namespace semo::app::inputs {

/// A validator's input, as strict as testlib's. Forwards, each call reads the text; backwards, it chooses what to find
/// and writes it. A call throws Tape::Stop when the input is over, for good or ill.
class Scanner {
 public:
  /// Where a validator asks, and for what.
  struct Call {
    int line;
    std::string_view name{};
    std::int64_t index = 0;  ///< in a list that is read by one call
    std::int64_t length = 0;
  };
  struct Decimals {
    int least;
    int most;
  };

  explicit Scanner(const Script& script) : tape_(script) {}
  Scanner(std::string text, bool with_choices) : given_(std::move(text)), with_choices_(with_choices) {}

  std::int64_t integer(std::int64_t least, std::int64_t most, const Call& call);
  std::uint64_t unsigned_integer(std::uint64_t least, std::uint64_t most, const Call& call);
  /// Without `decimals`, any way of writing a number will do.
  double real(double least, double most, std::optional<Decimals> decimals, const Call& call);
  std::string token(std::string_view pattern, const Call& call);
  std::string line(std::string_view pattern, const Call& call);
  bool matches(std::string_view pattern, std::string_view text);

  void expect(char wanted);
  void expect_end();
  /// The next byte, or -1 at the end.
  char peek(const Call& call);
  char take(const Call& call);
  void put_back();
  void skip_blanks();
  bool at_end(const Call& call);
  bool takes_line_end(const Call& call);

  void rule_holds(int line);
  /// Returns only in a lenient attempt.
  void rule_fails(int line, std::string_view source, std::string_view message);

  /// What came of it, once the validator has ended, by returning (`completed`) or otherwise.
  [[nodiscard]] Outcome outcome(bool completed);
  [[nodiscard]] Reading reading(bool completed);
  [[nodiscard]] bool is_backwards() const { return tape_.has_value(); }

 private:
  [[nodiscard]] const std::string& text() const { return tape_ ? tape_->text() : given_; }
  /// Backwards too, what was written on looking ahead is read.
  [[nodiscard]] bool writes() const { return tape_ && at_ == text().size(); }
  [[nodiscard]] static Ask ask(std::int64_t least, std::int64_t most, const Call& call);
  [[nodiscard]] static std::string shown(std::string_view text);
  [[noreturn]] void fail(const std::string& korean, const std::string& english);
  [[noreturn]] void fail_on(const Call& call, std::string_view found, const std::string& korean,
                            const std::string& english);
  void write(std::string_view text);
  void record(const Ask& ask, std::int64_t value);
  std::string_view next_token(const Call& call);
  const Pattern& compiled(std::string_view pattern);
  std::string word(std::string_view pattern, const Call& call, bool is_line);
  bool goes_on(const Call& call, bool as_read);

  std::optional<Tape> tape_;
  std::string given_;
  bool with_choices_ = false;
  std::size_t at_ = 0;
  std::size_t peeked_to_ = 0;  ///< the bytes before this have their choices
  std::optional<std::size_t> asked_end_at_;
  bool was_at_end_ = false;
  bool has_read_end_ = false;
  Reading reading_;
  std::map<std::string, Pattern, std::less<>> patterns_;
};

}  // namespace semo::app::inputs
