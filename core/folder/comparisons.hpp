#pragma once

// How each layout compares an output with the answer, where the problem has no checker.

#include <string>
#include <string_view>
#include <vector>

namespace semo::app {

/// As testcase.ac does: blanks at the ends of lines do not count, and a line feed may stand for one space.
[[nodiscard]] bool matches_as_lines(std::string_view got, std::string_view expected);

/// As an ICPC package's default output validator does, with its arguments: word by word, in either case.
[[nodiscard]] bool matches_as_icpc(std::string_view got, std::string_view expected,
                                   const std::vector<std::string>& arguments);

}  // namespace semo::app
