#include "core/folder/comparisons.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>

#include "core/check/output.hpp"
#include "core/format/answers.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

constexpr std::string_view white_space = " \t\n\r\f\v";

struct IcpcRule {
  explicit IcpcRule(const std::vector<std::string>& arguments) {
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      const std::string& name = arguments[index];
      const double value = index + 1 < arguments.size() ? std::strtod(arguments[index + 1].c_str(), nullptr) : 0;
      minds_case |= name == "case_sensitive";
      minds_spaces |= name == "space_change_sensitive";
      if (name == "float_tolerance" || name == "float_absolute_tolerance") absolute = value;
      if (name == "float_tolerance" || name == "float_relative_tolerance") relative = value;
    }
  }

  bool minds_case = false;
  bool minds_spaces = false;
  double absolute = -1;
  double relative = -1;
};

bool is_same_word(std::string_view got, std::string_view expected, const IcpcRule& rule) {
  if (got == expected) return true;
  if (const std::optional<double> wanted =
          rule.absolute >= 0 || rule.relative >= 0 ? format::real_in(expected) : std::nullopt) {
    const std::optional<double> given = format::real_in(got);
    return given && std::abs(*given - *wanted) <= std::max(rule.absolute, rule.relative * std::abs(*wanted));
  }
  return !rule.minds_case && ascii_lower_case(got) == ascii_lower_case(expected);
}

std::string_view take_until(std::string_view& text, std::size_t end) {
  const std::string_view taken = text.substr(0, end);
  text.remove_prefix(taken.size());
  return taken;
}

std::string on_one_row(std::string_view text) {
  std::string row(text.substr(0, text.find_last_not_of(white_space) + 1));
  std::replace(row.begin(), row.end(), '\n', ' ');
  return row;
}

}  // namespace

bool matches_as_lines(std::string_view got, std::string_view expected) {
  return on_one_row(got) == on_one_row(expected) ||
         on_one_row(tidied_output(got)) == on_one_row(tidied_output(expected));
}

bool matches_as_icpc(std::string_view got, std::string_view expected, const std::vector<std::string>& arguments) {
  const IcpcRule rule(arguments);
  while (!got.empty() || !expected.empty()) {
    const std::string_view got_gap = take_until(got, got.find_first_not_of(white_space));
    const std::string_view expected_gap = take_until(expected, expected.find_first_not_of(white_space));
    if (rule.minds_spaces && got_gap != expected_gap) return false;
    const std::string_view got_word = take_until(got, got.find_first_of(white_space));
    if (!is_same_word(got_word, take_until(expected, expected.find_first_of(white_space)), rule)) return false;
  }
  return true;
}

}  // namespace semo::app
