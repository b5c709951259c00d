#pragma once

// What check and gen need from a problem. An input is always the exact text that a program would read.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/message.hpp"
#include "src/kernel/random.hpp"

namespace semo::app {

/// Legal inputs that aim at one way of failing: a fixed list, a generator, or both.
struct Family {
  std::string_view name;
  Text purpose;
  std::vector<std::string> (*fixed)() = nullptr;
  /// An input of exactly that size, from `least_size` up to the judge's limit.
  std::string (*make)(kernel::Random& random, std::size_t size) = nullptr;
  std::size_t least_size = 0;
  std::vector<std::size_t> sizes{};  ///< a suite makes one input for each
};

/// What a program with some mistake would do on an input.
struct Prediction {
  enum class Kind { prints, too_slow, may_be_too_slow };

  std::string output;  ///< if it ends in time
  Kind kind = Kind::prints;
};

/// A model of a mistake. Several may share a name, for the several ways in which people write it.
struct Mistake {
  std::string_view name;
  Message advice;
  std::function<Prediction(const std::string& input)> predict;
};

/// Source that reads an input, calls the solution's function, and writes what it returns to descriptor 3.
/// core/check/languages/toolchains.cpp says how each language joins it to the solution.
struct Caller {
  std::string_view language;
  std::string_view source;
};

/// What an ICPC problem package holds besides its cases.
struct Package {
  Text title;
  Text statement;              ///< LaTeX
  std::string_view solution;   ///< Python
  std::string_view validator;  ///< Python; exits with 42 on a legal input
};

struct Judging {
  // For a compiled program; slower runtimes get more.
  double seconds;
  std::uint64_t memory;

  /// Lines without a final line feed.
  std::string (*answer)(const std::string& input);
  bool lines_in_any_order = false;

  /// What `gen --size` sets.
  std::size_t (*size)(const std::string& input);
  std::size_t largest_size;
  std::vector<Family> families;  ///< "samples" and "random" are among them

  /// Legal inputs that are simpler, the boldest first. Going from each to a simpler one always comes to an end.
  std::vector<std::string> (*simpler)(const std::string& input);
  std::vector<Mistake> mistakes;

  /// The input as words of a shell command.
  std::string (*words)(const std::string& input);

  /// Where the judge wants a function and not a program: its name, and a caller for each language.
  std::string_view function{};
  std::vector<Caller> callers{};

  Package package;
};

}  // namespace semo::app
