#pragma once

// The programs and cases that come with a problem.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/check/machine/orders.hpp"

namespace semo::app {

/// The longest input, and the longest answer, that a check takes.
inline constexpr std::uint64_t most_case_bytes = 64 * mebibyte;

/// An ICPC package may give these for each group of cases.
struct ValidatorArguments {
  std::map<std::string, std::vector<std::string>> for_input{};  ///< by the validator's short name; "" is for all
  std::vector<std::string> for_output{};
};

/// An answer in a file.
struct StoredAnswer {
  std::string name;
  std::string text;
};

struct StoredCase {
  std::string name;  ///< the file's path, for messages
  std::string input;
  std::optional<StoredAnswer> answer{};
  ValidatorArguments arguments{};
};

/// A program of the problem's own, as source.
struct JuryProgram {
  enum class Role {
    solution,
    generator,  ///< prints an input for the seed that is its argument
    singlegen,  ///< prints one input
    validator,
    checker,
  };
  /// How a validator or a checker is called, and how it answers.
  enum class Protocol { testlib, icpc };

  std::string name;  ///< the file's path, for messages
  Role role = Role::solution;
  Protocol protocol = Protocol::testlib;
  const Toolchain* toolchain = nullptr;
  const Toolchain* substitute = nullptr;  ///< for a machine that lacks `toolchain`
  std::string flags{};
  bool is_sanitized = false;
  std::string bytes{};
  std::vector<SourceFile> neighbours{};  ///< the headers and modules that it uses
  std::string short_name{};
  std::optional<StoredAnswer> answer{};  ///< to a singlegen's input
};

}  // namespace semo::app
