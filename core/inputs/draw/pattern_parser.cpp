#include <algorithm>
#include <bitset>
#include <utility>

#include "core/inputs/draw/pattern.hpp"

namespace semo::app::inputs {
namespace {

using Letters = std::bitset<256>;

constexpr int deepest_group = 32;
constexpr std::size_t most_nodes = 4096;

std::int64_t capped_sum(std::int64_t a, std::int64_t b) { return a > INT64_MAX - b ? INT64_MAX : a + b; }
std::int64_t capped_product(std::int64_t a, std::int64_t b) { return b != 0 && a > INT64_MAX / b ? INT64_MAX : a * b; }

/// Every byte, the simplest first. The printable ones come before the others.
const std::string& bytes_by_simplicity() {
  static const std::string order = [] {
    std::string bytes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.";
    for (int step = 0; step < 256; ++step) {
      const auto byte = static_cast<char>(step < '~' - ' ' ? '!' + step : (step == '~' - ' ' ? ' ' : ' ' + step));
      if (bytes.find(byte) == std::string::npos) bytes += byte;
    }
    return bytes;
  }();
  return order;
}

}  // namespace

class Pattern::Parser {
 public:
  Parser(std::string_view source, Pattern& pattern) : source_(source), pattern_(pattern) {}

  void parse() {
    alternatives(0);
    if (!at_end()) fail();
  }

 private:
  void fail() {
    if (!pattern_.error_) pattern_.error_ = at_;
    at_ = source_.size();
  }
  bool at_end() {
    while (at_ < source_.size() && source_[at_] == ' ') ++at_;
    return at_ == source_.size();
  }
  bool sees(char symbol) { return !at_end() && source_[at_] == symbol; }
  bool takes(char symbol) {
    if (!sees(symbol)) return false;
    ++at_;
    return true;
  }

  std::size_t add(Node node) {
    if (pattern_.nodes_.size() >= most_nodes) fail();
    const bool either = node.kind == Node::Kind::either;
    std::int64_t shortest = node.kind == Node::Kind::letters ? 1 : 0;
    std::int64_t longest = shortest;
    if (either) shortest = unlimited;
    for (const std::size_t index : node.parts) {
      const Node& part = pattern_.nodes_[index];
      shortest = either ? std::min(shortest, part.shortest) : capped_sum(shortest, part.shortest);
      longest = either ? std::max(longest, part.longest) : capped_sum(longest, part.longest);
    }
    node.shortest = capped_product(shortest, node.least);
    node.longest = capped_product(longest, node.most);
    pattern_.nodes_.push_back(std::move(node));
    return pattern_.nodes_.size() - 1;
  }

  std::size_t alternatives(int depth) {
    if (depth > deepest_group) fail();
    Node either{.kind = Node::Kind::either};
    do {
      Node sequence;
      while (!at_end() && !sees('|') && !sees(')')) sequence.parts.push_back(item(depth));
      either.parts.push_back(add(std::move(sequence)));
    } while (takes('|'));
    return either.parts.size() == 1 ? either.parts[0] : add(std::move(either));
  }

  std::size_t item(int depth) {
    Node node;
    if (takes('(')) {
      const std::size_t group = alternatives(depth + 1);
      if (!takes(')')) fail();
      node = {.kind = Node::Kind::repeat, .parts = {group}};
      read_times(node);
      if (node.least == 1 && node.most == 1) return group;
    } else {
      const Letters letters = takes('[') ? bracket() : Letters().set(letter());
      node = {.kind = Node::Kind::letters, .alphabets = {alphabet(letters, false), alphabet(letters, true)}};
      read_times(node);
    }
    return add(std::move(node));
  }

  std::size_t letter() {
    takes('\\');
    if (at_ < source_.size()) return static_cast<unsigned char>(source_[at_++]);
    fail();
    return 0;
  }

  Letters bracket() {
    const bool negated = takes('^');
    Letters letters;
    while (!at_end() && !sees(']')) {
      const std::size_t first = letter();
      std::size_t last = first;
      if (takes('-')) {
        if (sees(']')) {
          letters.set('-');
        } else {
          last = letter();
        }
      }
      if (last < first) fail();
      for (std::size_t byte = first; byte <= last; ++byte) letters.set(byte);
    }
    if (!takes(']')) fail();
    return negated ? ~letters : letters;
  }

  std::int64_t number() {
    const auto sees_digit = [&] { return !at_end() && source_[at_] >= '0' && source_[at_] <= '9'; };
    if (!sees_digit()) fail();
    std::int64_t value = 0;
    while (sees_digit()) value = capped_sum(capped_product(value, 10), source_[at_++] - '0');
    return value;
  }

  void read_times(Node& node) {
    if (takes('?')) {
      node.least = 0;
    } else if (sees('*') || sees('+')) {
      node.least = source_[at_++] == '+' ? 1 : 0;
      node.most = unlimited;
    } else if (takes('{')) {
      node.least = node.most = number();
      if (takes(',')) node.most = sees('}') ? unlimited : number();
      if (node.least > node.most || !takes('}')) fail();
    }
  }

  static Alphabet alphabet(const Letters& letters, bool blanks) {
    Alphabet result{};
    result.places.fill(-1);
    for (const char byte : bytes_by_simplicity()) {
      const auto code = static_cast<unsigned char>(byte);
      if (!letters[code] || byte == '\n' || (!blanks && (byte == ' ' || byte == '\t' || byte == '\r'))) continue;
      result.places[code] = static_cast<std::int16_t>(result.letters.size());
      result.letters += byte;
      if (code >= ' ' && code <= '~') ++result.printable;
    }
    return result;
  }

  std::string_view source_;
  Pattern& pattern_;
  std::size_t at_ = 0;
};

Pattern::Pattern(std::string_view source) { Parser(source, *this).parse(); }

}  // namespace semo::app::inputs
