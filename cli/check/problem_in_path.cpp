#include "cli/check/problem_in_path.hpp"

#include <algorithm>
#include <cctype>

#include "core/text/words.hpp"

namespace semo::app {
namespace {

struct PathNumber {
  std::string digits;  // Without leading zeros.
  std::size_t depth;   // Of the folder or file in whose name it is.
  bool starts_name;
  bool is_inside_word;
  const Problem* problem;
};

bool is_ascii_letter(char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; }

// Whether letters come before `start`, other than those that people put before a problem's number.
bool follows_word(std::string_view name, std::size_t start) {
  std::string word;
  while (start > 0 && is_ascii_letter(name[start - 1])) word.insert(0, 1, static_cast<char>(name[--start] | ' '));
  return !word.empty() && !is_among(word, "b bj boj baekjoon main no p prob problem q");
}

std::vector<PathNumber> numbers_in_path(std::string_view path) {
  std::vector<PathNumber> numbers;
  const std::vector<std::string> names = parts_of(path, '/');
  for (std::size_t depth = 0; depth < names.size(); ++depth) {
    const std::string& name = names[depth];
    for (std::size_t start = 0; (start = name.find_first_of("123456789", start)) != std::string::npos;) {
      const std::size_t end = std::min(name.find_first_not_of("0123456789", start), name.size());
      const std::string digits = name.substr(start, end - start);
      const Problem* problem = find_problem(digits);
      numbers.push_back({digits, depth, name.find_first_not_of('0') == start,
                         follows_word(name, start) || is_ascii_letter(name[end]),
                         problem != nullptr && problem->judging != nullptr ? problem : nullptr});
      start = end;
    }
  }
  return numbers;
}

bool is_year(const std::string& digits) { return digits.size() == 4 && digits >= "2010" && digits <= "2039"; }

bool is_short_date(const std::string& digits) {
  return digits.size() == 6 && digits[0] <= '3' && digits.substr(2, 2) <= "12" && digits.substr(4) <= "31";
}

// Whether `other` may be the number of the file's problem, and not a year, a date or a range such as 3000-3999.
bool is_rival(const PathNumber& other, const PathNumber& chosen) {
  if (other.problem != nullptr) return other.problem != chosen.problem;
  if (other.digits == chosen.digits) return false;
  const std::string& digits = other.digits;
  if (digits.size() < 4 || digits.size() > 6 || other.is_inside_word || is_short_date(digits)) return false;
  if (other.depth + 1 < chosen.depth && chosen.starts_name) return false;
  const bool may_be_something_else = is_year(digits) || digits.ends_with("00") || digits.ends_with("99");
  return !may_be_something_else || (other.starts_name && (other.depth > chosen.depth || !chosen.starts_name));
}

}  // namespace

ProblemInPath problem_in_path(std::string_view path,
                              const std::function<bool(const std::string& number)>& is_collected) {
  const std::vector<PathNumber> numbers = numbers_in_path(path);
  const auto file_depth = static_cast<std::size_t>(std::count(path.begin(), path.end(), '/'));
  // Most numbers are some problem of a collection, so one in a word, or in a far folder, is not taken for it.
  const auto chosen = std::find_if(numbers.rbegin(), numbers.rend(), [&](const PathNumber& each) {
    if (each.problem != nullptr) return true;
    const bool is_near = each.depth + (is_year(each.digits) ? 1 : 3) >= file_depth;
    return each.digits.size() >= 4 && !each.is_inside_word && is_near && is_collected && is_collected(each.digits);
  });
  if (chosen == numbers.rend()) return {};
  const auto rival =
      std::find_if(numbers.rbegin(), numbers.rend(), [&](const PathNumber& each) { return is_rival(each, *chosen); });
  return {chosen->digits, chosen->problem, rival == numbers.rend() ? "" : rival->digits};
}

}  // namespace semo::app
