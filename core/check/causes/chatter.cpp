#include "core/check/causes/chatter.hpp"

#include <algorithm>
#include <bitset>
#include <vector>

#include "core/text/words.hpp"

namespace semo::app {
namespace {

constexpr std::string_view number_bytes = "0123456789-.";

class Alphabet {
 public:
  explicit Alphabet(std::string_view answers) {
    for (const std::string_view part : {answers, number_bytes, std::string_view(" \t")}) {
      for (const char byte : part) known_.set(static_cast<unsigned char>(byte));
    }
  }

  [[nodiscard]] bool is_foreign(char byte) const { return !known_[static_cast<unsigned char>(byte)]; }
  [[nodiscard]] bool has_foreign(std::string_view text) const {
    return std::any_of(text.begin(), text.end(), [&](char byte) { return is_foreign(byte); });
  }

  /// What `line` has before `answer`, or else after it: a prompt or a label. Empty if they are equal.
  [[nodiscard]] std::optional<std::string_view> around(std::string_view line, std::string_view answer) const {
    if (line == answer) return std::string_view();
    const std::size_t at = answer.empty() ? std::string_view::npos : line.rfind(answer);
    if (at == std::string_view::npos) return std::nullopt;
    const std::string_view before = line.substr(0, at);
    const std::string_view after = line.substr(at + answer.size());
    const bool is_parted = (before.empty() || parts(before.back(), answer.front())) &&
                           (after.empty() || after == "." || parts(after.front(), answer.back()));
    if (!is_parted || after.find_first_of("0123456789") != std::string_view::npos) return std::nullopt;
    if (has_foreign(before)) return before;
    return has_foreign(after) ? std::optional(after) : std::nullopt;
  }

 private:
  static bool is_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
  [[nodiscard]] bool parts(char outside, char inside) const {
    return outside == ' ' || (is_foreign(outside) && !(is_letter(outside) && is_letter(inside)));
  }

  std::bitset<256> known_;
};

}  // namespace

std::optional<Chatter> chatter_in(std::string_view got, std::string_view expected, std::string_view answers,
                                  bool in_any_order) {
  constexpr std::size_t most_in_any_order = 1000;
  const Alphabet alphabet(answers);
  const std::vector<std::string> lines = parts_of(got, '\n');
  std::vector<std::string> wanted = parts_of(expected, '\n');
  if (wanted.empty() || (in_any_order && wanted.size() > most_in_any_order)) return std::nullopt;
  const std::size_t answer_lines = wanted.size();
  Chatter chatter;
  // From the end, because a table that is printed on the way often holds the answer too.
  for (std::size_t left = lines.size(); left > 0; --left) {
    const std::string_view line = lines[left - 1];
    std::optional<std::string_view> extra;
    for (std::size_t index = wanted.size(); !extra && index-- > 0;) {
      extra = alphabet.around(line, wanted[index]);
      if (extra) wanted.erase(wanted.begin() + static_cast<std::ptrdiff_t>(index));
      if (!in_any_order) break;
    }
    if (!extra) {
      extra = line;
      const bool could_be_answer = !line.empty() && !alphabet.has_foreign(line);
      if (could_be_answer && (in_any_order || wanted.size() == answer_lines)) return std::nullopt;
    }
    if (extra->empty()) continue;
    chatter.first = *extra;
    chatter.is_foreign = chatter.is_foreign || alphabet.has_foreign(*extra);
  }
  if (!wanted.empty() || chatter.first.empty()) return std::nullopt;
  return chatter;
}

}  // namespace semo::app
