#pragma once

#include <map>
#include <string>
#include <vector>

#include "tests/support/program.hpp"

namespace semo::test {

/// A JSON object as text: a string is its characters, null is "-", and a list has an item on each line.
using Fields = std::map<std::string, std::string>;

/// Throws unless every line is a JSON object.
std::vector<Fields> json_lines(const std::string& text);

/// What `semo check --json` says of one solution. Throws, with its stderr, if it says nothing.
Fields checked(std::vector<std::string> arguments);

/// Why bubblewrap cannot make its namespaces here; empty if it can.
std::string namespaces_refusal();

/// Of a file in tests/core/check/fixtures.
std::string judge_fixture(const std::string& name);

}  // namespace semo::test
