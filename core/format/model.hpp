#pragma once

// A format as the interpreter runs it. Its parts refer to each other by their indices in the Model.

#include <optional>
#include <string>
#include <vector>

#include "core/format/expression.hpp"
#include "core/format/signature.hpp"
#include "core/text/cursor.hpp"

namespace semo::app::format {

using Indices = std::vector<std::size_t>;

struct Node {
  enum class Kind { value, literal, open, close, line_end, loop, one_of };

  Kind kind = Kind::line_end;
  std::size_t index = 0;  ///< a value's variable, or a loop's block
  std::string word;       ///< a literal's
  Indices branches;       ///< blocks
};

/// Block 0 is the whole input.
struct Block {
  enum class Kind { whole, list, repeat, until, branch };

  Kind kind = Kind::whole;
  Place place;
  std::size_t parent = 0;
  int depth = 0;
  std::vector<Node> body;
  Expression count = constant(1);
  std::size_t round = 0;               ///< the variable that counts a loop's rounds from 1
  std::vector<std::string> last_line;  ///< that ends an `until`; empty for the end of the input
  Indices going_on;                    ///< comparisons that must allow an `until` another round
  Indices columns;                     ///< the variables whose list it is
  Indices restarts;                    ///< running sums, which each round sets to 0
  Indices forgets;                     ///< comparisons, which recall only values of this round

  [[nodiscard]] bool is_loop() const { return kind != Kind::whole && kind != Kind::branch; }
};

enum class Role {
  value,   ///< stands in the input
  length,  ///< of a function's list, and no argument
  total,   ///< a finished sum
  helper,  ///< a round or a running sum, which has no node
};

struct WordPattern {
  std::vector<std::string> pieces;  ///< a count stands between every two
  std::vector<Expression> counts;
  bool has_blanks = false;
  std::size_t rule = 0;

  [[nodiscard]] std::string source(const std::vector<Wide>& numbers) const;
};

/// What a value adds to a running sum.
struct Term {
  std::size_t running = 0;
  std::size_t total = 0;
  Expression amount;
  std::size_t rule = 0;
};

/// One place in the layout; a name may have several. A real number is held without its point, a word as its length.
struct Variable {
  std::string name;
  Place place;
  Role role = Role::value;
  std::size_t block = 0;
  std::size_t order = 0;            ///< in which the interpreter meets them
  std::optional<std::size_t> list;  ///< the loop whose values make one list with it, or whose length it is
  Expression list_length;
  std::size_t parameter = 0;
  Element element = Element::integer;
  int least_decimals = 0;
  int decimals = 0;
  Wide scale = 1;
  WordPattern pattern;
  bool is_count = false;
  std::optional<std::size_t> sorted;  ///< the rule
  Indices checks;                     ///< the comparisons that it is the last of
  Indices paired;                     ///< of earlier lists, whose values go with its own by position
  Indices differs_from;               ///< for a word: comparisons with other words
  Indices distincts;
  Indices graphs;
  std::vector<Term> terms;
  bool is_recalled = false;
  /// How to find what it may be: reset `unknown`, then narrow by `steps`. The result depends on `known` alone.
  Indices unknown;
  Indices steps;
  Indices known;
};

struct Comparison {
  Expression left;
  Relation relation = Relation::at_most;
  Expression right;
  std::size_t rule = 0;
  std::size_t block = 0;
  Indices variables{};
  Indices recalled{};  ///< of a finished list: it must hold for each of their values
};

/// No two rounds have the same values of all members.
struct Distinct {
  Indices members;
  bool is_unordered = false;  ///< (u, v) is (v, u)
  std::size_t rule = 0;
};

struct Graph {
  enum class Kind { tree, connected, acyclic };

  Kind kind = Kind::tree;
  std::size_t from = 0;
  std::size_t to = 0;
  Expression vertices{};
  Wide first_vertex = 1;
  std::size_t rule = 0;
};

struct Rule {
  std::string text;
  Place place;
};

struct Model {
  std::vector<Block> blocks;
  std::vector<Variable> variables;
  Values ranges;  ///< of each variable, over all legal inputs
  std::vector<Rule> rules;
  std::vector<Comparison> comparisons;
  std::vector<Distinct> distincts;
  std::vector<Graph> graphs;
  std::optional<Signature> signature;

  std::size_t add_variable(std::string name, Place place, Role role, std::size_t block);
  /// A block encloses itself too.
  [[nodiscard]] bool encloses(std::size_t outer, std::size_t inner) const;
  [[nodiscard]] std::size_t common_block(std::size_t first, std::size_t second) const;
  /// The innermost loop that encloses the block.
  [[nodiscard]] std::optional<std::size_t> loop_of(std::size_t block) const;
  /// Whether `earlier` has one value whenever the interpreter comes to `later`.
  [[nodiscard]] bool is_visible(std::size_t earlier, std::size_t later) const;
  /// How many values the variable's list has.
  [[nodiscard]] Expression count_values(std::size_t variable) const;
};

[[nodiscard]] bool has(const Indices& indices, std::size_t index);

}  // namespace semo::app::format
