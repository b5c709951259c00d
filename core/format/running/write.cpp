// The interpreter run backwards. A chosen value that a rule forbids gives way to the next one that it allows.

#include <algorithm>

#include "core/format/caps.hpp"
#include "core/format/running/walk.hpp"
#include "core/text/failure.hpp"
#include "core/text/json.hpp"
#include "core/text/words.hpp"

namespace semo::app::format {
namespace {

/// Spells a number as a word, one choice a digit, so that counting gives different words.
class Odometer : public inputs::Chooser {
 public:
  explicit Odometer(std::uint64_t number) : number_(number) {}

  std::int64_t choose(const inputs::Ask& ask) override {
    constexpr std::uint64_t most_lengths = 8;
    if (ask.least > ask.most) throw Stuck();
    std::uint64_t base = inputs::gap(ask.least, std::max(ask.least, ask.most - ask.spare)) + 1;
    if (ask.role == inputs::Role::length) base = std::min(base, most_lengths);
    return inputs::moved(ask.least, std::exchange(number_, number_ / base) % base);
  }
  void write(std::string_view /*text*/) override {}
  void require(bool holds, std::uint32_t /*rule*/, std::initializer_list<std::int64_t> /*hints*/) override {
    if (!holds) throw Stuck();
  }

  struct Stuck : std::exception {};

 private:
  std::uint64_t number_;
};

class Writer : public Walk {
 public:
  Writer(const Model& model, inputs::Chooser& chooser)
      : Walk(model, 8 * most_smallest_bytes),
        chooser_(chooser),
        chosen_ends_(model.variables.size()),
        odometers_(model.variables.size()),
        sorts_words_(std::any_of(model.variables.begin(), model.variables.end(), [](const Variable& value) {
          return value.sorted && value.element == Element::word;
        })) {}

  void write() {
    walk_round(0, 1);
    if (sorts_words_ && !read_input(model_, text_).legal) reject(model_.rules.size());
    chooser_.write(text_);
  }

 private:
  struct Span {
    std::size_t start;
    std::size_t size;
    std::string word;
  };

  [[noreturn]] void reject(std::size_t rule) {
    // A lenient chooser lets some breaches pass, but there is no value to go on with.
    chooser_.require(false, static_cast<std::uint32_t>(rule));
    chooser_.choose({.site = static_cast<inputs::Site>(rule) + 1'000'000, .least = 1, .most = 0});
    throw Failure(Fault::internal, Text("거부한 입력을 계속 쓰고 있습니다", "a rejected draw went on"));
  }

  void require(const std::optional<Breach>& breach) override {
    if (breach) reject(breach->rule);
  }
  [[noreturn]] void fail_count(const Block& /*loop*/) override { reject(model_.rules.size()); }

  void put(std::string_view token) {
    if (is_after_token_) text_ += model_.signature ? ", " : " ";
    text_ += token;
    is_after_token_ = true;
    constexpr std::size_t batch = 4096;
    if (sorts_words_ && text_.size() > 2 * most_smallest_bytes) reject(model_.rules.size());
    if (text_.size() >= batch) flush();
  }

  // Text stays here while a later step may look at it or change it.
  void flush() {
    if (sorts_words_ || forbidden_line_ != nullptr) return;
    chooser_.write(text_);
    text_.clear();
  }

  void mark(const Node& node) override {
    if (node.kind == Node::Kind::literal) return put(node.word);
    if (node.kind == Node::Kind::open) put("[");
    if (node.kind == Node::Kind::close) text_ += ']';
    is_after_token_ = node.kind == Node::Kind::close;
    if (node.kind != Node::Kind::line_end) return;
    if (const Block* until = std::exchange(forbidden_line_, nullptr)) {
      if (text_.substr(round_start_) == joined(until->last_line, " ")) reject(model_.rules.size());
    }
    text_ += '\n';
    flush();
  }

  std::int64_t chosen(std::size_t index) {
    if (chosen_ends_[index]) return *std::exchange(chosen_ends_[index], std::nullopt);
    const inputs::Ask ask = ask_for(index);
    std::int64_t value = chooser_.choose(ask);
    if (const std::optional<std::size_t> second = other_end(index)) {
      std::int64_t other = chooser_.choose(ask_for_other_end(ask, *second));
      if (!state_.allows(index, value, *second, other) && state_.allows(index, other, *second, value)) {
        std::swap(value, other);
      }
      chosen_ends_[*second] = other;
    }
    return value;
  }

  void number(std::size_t index) override {
    const Variable& value = model_.variables[index];
    const std::int64_t wanted = chosen(index);
    const std::optional<std::int64_t> legal = state_.nearest_legal(index, wanted);
    require(state_.propose(index, legal.value_or(wanted)));
    if (!legal) reject(model_.rules.size());
    if (value.role != Role::value) return;
    const std::string spelling = spelling_of(value, *legal);
    put(is_quoted(value) ? '"' + spelling + '"' : spelling);
  }

  void word(std::size_t index) override {
    const Variable& value = model_.variables[index];
    const inputs::Pattern* pattern = pattern_of(index);
    if (pattern == nullptr) reject(value.pattern.rule);
    const inputs::Pattern::Word bounds = bounds_of_word(index);
    std::string word = pattern->draw(chooser_, bounds);
    std::optional<Breach> breach = state_.propose_word(index, word);
    if (state_.position(index) == 0) odometers_[index] = 0;
    // Each word that the list has may be in the way once for every length.
    const std::uint64_t enough = 16 * static_cast<std::uint64_t>(state_.position(index)) + 200;
    while (breach && odometers_[index] < enough) {
      try {
        Odometer odometer(odometers_[index]++);
        word = pattern->draw(odometer, bounds);
      } catch (const Odometer::Stuck&) {
        break;
      }
      breach = state_.propose_word(index, word);
    }
    require(breach);
    if (value.distincts.empty()) odometers_[index] = 0;
    const std::string token = model_.signature ? Json(word).text() : word;
    put(token);
    if (value.sorted) spans_[index].push_back({text_.size() - token.size(), token.size(), std::move(word)});
  }

  // Words are drawn in any order, and sorted in place when their list is over.
  void loop_ended(const Block& loop) override {
    for (const std::size_t index : loop.columns) {
      const auto found = spans_.find(index);
      if (found == spans_.end()) continue;
      const std::vector<Span> places = std::move(found->second);
      spans_.erase(found);
      std::vector<Span> sorted = places;
      std::sort(sorted.begin(), sorted.end(), [](const Span& one, const Span& other) { return one.word < other.word; });
      std::string stretch;
      for (std::size_t at = 0; at < places.size(); ++at) {
        const std::size_t end = places[at].start + places[at].size;
        stretch.append(text_, sorted[at].start, sorted[at].size);
        if (at + 1 < places.size()) stretch.append(text_, end, places[at + 1].start - end);
      }
      text_.replace(places[0].start, stretch.size(), stretch);
    }
  }

  std::size_t branch(const Node& /*one_of*/, const inputs::Ask& ask) override {
    return static_cast<std::size_t>(chooser_.choose(ask));
  }

  bool goes_on(const Block& until, const std::optional<inputs::Ask>& ask) override {
    if (!ask || chooser_.choose(*ask) == 1) {
      if (!until.last_line.empty()) forbidden_line_ = &until;
      round_start_ = text_.size();
      return true;
    }
    if (!until.last_line.empty()) text_ += joined(until.last_line, " ") + '\n';
    return false;
  }

  inputs::Chooser& chooser_;
  std::string text_;
  bool is_after_token_ = false;
  const Block* forbidden_line_ = nullptr;  ///< the `until` whose round this line begins
  std::size_t round_start_ = 0;
  std::vector<std::optional<std::int64_t>> chosen_ends_;
  std::vector<std::uint64_t> odometers_;
  bool sorts_words_;
  std::map<std::size_t, std::vector<Span>> spans_;
};

}  // namespace

void write_input(const Model& model, inputs::Chooser& chooser) { Writer(model, chooser).write(); }

}  // namespace semo::app::format
