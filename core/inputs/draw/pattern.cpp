#include "core/inputs/draw/pattern.hpp"

#include <algorithm>

namespace semo::app::inputs {
namespace {

Site part_of(Site site, std::size_t part) { return (site * 2654435761U + static_cast<Site>(part) * 40503U) | 1U << 31; }

}  // namespace

Ask Pattern::opening(std::size_t index, const Word& word) const {
  const Node& node = nodes_[index];
  Ask ask{part_of(word.site, 2 * index), node.least, node.most, Role::length, word.name};
  if (node.kind == Node::Kind::either) {
    return {ask.site, 0, static_cast<std::int64_t>(node.parts.size()) - 1, Role::branch, word.name};
  }
  if (node.kind == Node::Kind::letters && node.least < node.most) {
    // Leave the other parts their least, and make up for what they cannot hold.
    if (longest() < unlimited) {
      ask.least = std::max(ask.least, word.shortest - (longest() - node.longest));
    } else if (nodes_.back().parts.size() == 1 && nodes_.back().parts[0] == index) {
      ask.least = std::max(ask.least, word.shortest);
    }
    if (word.longest < unlimited) {
      ask.most = std::min(ask.most, word.longest - std::max<std::int64_t>(0, shortest() - node.shortest));
    }
  }
  if (ask.most == unlimited) ask.most = std::max(ask.least, open_length);
  if (node.least == 0 && node.most == 1) ask.role = Role::branch;
  return ask;
}

Ask Pattern::letter(std::size_t index, const Word& word) const {
  const Alphabet& alphabet = nodes_[index].alphabets[word.blanks ? 1 : 0];
  const auto size = static_cast<std::int64_t>(alphabet.letters.size());
  return {.site = part_of(word.site, 2 * index + 1),
          .most = size - 1,
          .role = Role::letter,
          .name = word.name,
          .spare = alphabet.printable > 0 ? size - alphabet.printable : 0};
}

class Pattern::Drawer {
 public:
  Drawer(const Pattern& pattern, Chooser& chooser, const Word& word)
      : pattern_(pattern), chooser_(chooser), word_(word) {}

  void draw(std::size_t index, std::string& text) {
    const Node& node = pattern_.nodes_[index];
    const Ask opening = pattern_.opening(index, word_);
    if (node.kind == Node::Kind::either) {
      return draw(node.parts[static_cast<std::size_t>(chooser_.choose(opening))], text);
    }
    const std::int64_t times = node.least < node.most ? chooser_.choose(opening) : node.least;
    // Fixed letters make no choices, so the chooser's own cap would not stop them.
    steps_ += std::min(times, most_steps + 1);
    if (steps_ > most_steps) chooser_.require(false, word_.site);
    if (node.kind == Node::Kind::letters) return draw_letters(index, times, text);
    for (std::int64_t time = 0; time < times; ++time) {
      for (const std::size_t part : node.parts) draw(part, text);
    }
  }

 private:
  static constexpr std::int64_t most_steps = 1 << 25;

  void draw_letters(std::size_t index, std::int64_t times, std::string& text) {
    const std::string& letters = pattern_.nodes_[index].alphabets[word_.blanks ? 1 : 0].letters;
    Ask ask = pattern_.letter(index, word_);
    ask.length = times;
    for (; ask.index < times; ++ask.index) {
      text += letters[letters.size() == 1 ? 0 : static_cast<std::size_t>(chooser_.choose(ask))];
    }
  }

  const Pattern& pattern_;
  Chooser& chooser_;
  const Word& word_;
  std::int64_t steps_ = 0;
};

class Pattern::Matcher {
 public:
  /// What is still to match: the parts of a sequence from `part` on, and then `outer`.
  struct Rest {
    const Node* sequence;
    std::size_t part;
    const Rest* outer;
    bool to_the_end;  ///< false within a repeated group, which ends where it first can
  };

  Matcher(const Pattern& pattern, std::string_view text, const Word& word, Choices* choices)
      : pattern_(pattern), text_(text), word_(word), choices_(choices), steps_left_(16 * text.size() + 100'000) {}

  [[nodiscard]] std::size_t furthest() const { return furthest_; }

  /// Where the match ends. A failed one leaves no choices behind.
  std::optional<std::size_t> match(std::size_t index, std::size_t at, const Rest& rest) {
    if (steps_left_ == 0) return std::nullopt;
    --steps_left_;
    const std::size_t mark = choices_ != nullptr ? choices_->size() : 0;
    const std::optional<std::size_t> end = match_node(index, at, rest, mark);
    if (!end) forget(mark);
    return end;
  }

 private:
  std::optional<std::size_t> match_node(std::size_t index, std::size_t at, const Rest& rest, std::size_t mark) {
    const Node& node = pattern_.nodes_[index];
    if (node.kind == Node::Kind::sequence) return go_on(at, {&node, 0, &rest, rest.to_the_end});
    const Ask opening = pattern_.opening(index, word_);
    if (node.kind == Node::Kind::either) {
      for (std::size_t part = 0; part < node.parts.size(); ++part) {
        record(opening, static_cast<std::int64_t>(part));
        if (const auto end = match(node.parts[part], at, rest)) return end;
        forget(mark);
      }
      return std::nullopt;
    }
    if (node.least < node.most) record(opening, 0);
    const std::int64_t times = node.kind == Node::Kind::letters ? take_letters(index, at) : take_groups(node, at);
    furthest_ = std::max(furthest_, at);
    if (times < node.least) return std::nullopt;
    if (node.least < node.most && choices_ != nullptr) (*choices_)[mark].value = times;
    return go_on(at, rest);
  }

  std::int64_t take_letters(std::size_t index, std::size_t& at) {
    const Node& node = pattern_.nodes_[index];
    const Alphabet& alphabet = node.alphabets[word_.blanks ? 1 : 0];
    const Ask ask = pattern_.letter(index, word_);
    std::int64_t times = 0;
    for (; times < node.most && at < text_.size(); ++times, ++at) {
      const std::int64_t place = alphabet.places[static_cast<unsigned char>(text_[at])];
      if (place < 0) break;
      if (ask.most > 0) record(ask, place);
    }
    return times;
  }

  std::int64_t take_groups(const Node& node, std::size_t& at) {
    std::int64_t times = 0;
    for (; times < node.most && (times < node.least || at < text_.size()); ++times) {
      const std::optional<std::size_t> end = match(node.parts[0], at, {nullptr, 0, nullptr, false});
      if (!end) break;
      if (*end == at && times >= node.least) return times + 1;
      at = *end;
    }
    return times;
  }

  std::optional<std::size_t> go_on(std::size_t at, const Rest& rest) {
    if (rest.sequence == nullptr) return !rest.to_the_end || at == text_.size() ? std::optional(at) : std::nullopt;
    if (rest.part == rest.sequence->parts.size()) return go_on(at, *rest.outer);
    return match(rest.sequence->parts[rest.part], at, {rest.sequence, rest.part + 1, rest.outer, rest.to_the_end});
  }

  void record(const Ask& ask, std::int64_t value) {
    if (choices_ != nullptr) choices_->push_back({value, ask.least, ask.most, ask.site, ask.role});
  }
  void forget(std::size_t mark) {
    if (choices_ != nullptr) choices_->resize(mark);
  }

  const Pattern& pattern_;
  std::string_view text_;
  const Word& word_;
  Choices* choices_;
  std::size_t steps_left_;  ///< alternatives could otherwise take exponential time
  std::size_t furthest_ = 0;
};

std::string Pattern::draw(Chooser& chooser, const Word& word) const {
  std::string text;
  Drawer(*this, chooser, word).draw(nodes_.size() - 1, text);
  return text;
}

std::optional<std::size_t> Pattern::mismatch(std::string_view text, const Word& word, Choices* choices) const {
  Matcher matcher(*this, text, word, choices);
  if (matcher.match(nodes_.size() - 1, 0, {nullptr, 0, nullptr, true})) return std::nullopt;
  return matcher.furthest();
}

}  // namespace semo::app::inputs
