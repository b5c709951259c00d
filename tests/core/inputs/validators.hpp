#pragma once

#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

#include "core/inputs/grammar.hpp"
#include "tests/support/program.hpp"

namespace semo::test {

/// Runs one of fixtures/validators.cpp.
inline Outcome run_validator(const std::string& name, const std::string& input) {
  return run_command({std::filesystem::path(program_path()).parent_path() / "tests/sample_validators", name}, input);
}

inline app::inputs::Answer ask_validator(const std::string& name, const app::inputs::Question& question) {
  return app::inputs::from_wire<app::inputs::Answer>(run_validator(name, to_wire(question)).out).value();
}

inline std::vector<long long> numbers_in(const std::string& text) {
  std::istringstream stream(text);
  std::vector<long long> numbers;
  for (long long number = 0; stream >> number;) numbers.push_back(number);
  return numbers;
}

}  // namespace semo::test
