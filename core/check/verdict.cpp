#include "core/check/verdict.hpp"

#include <algorithm>

#include "core/format/answers.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

struct VerdictWords {
  std::string_view name;
  Text wording;
};

constexpr VerdictWords verdict_words[] = {
    {"accepted", {"맞았습니다", "accepted"}},
    {"wrong_answer", {"틀렸습니다", "wrong answer"}},
    {"time_limit", {"시간 초과", "time limit"}},
    {"memory_limit", {"메모리 초과", "memory limit"}},
    {"output_limit", {"출력 초과", "output limit"}},
    {"runtime_error", {"런타임 에러", "runtime error"}},
    {"compile_error", {"컴파일 에러", "compile error"}},
};

}  // namespace

std::string_view name_of(Verdict verdict) { return verdict_words[static_cast<std::size_t>(verdict)].name; }

Text wording_of(Verdict verdict) { return verdict_words[static_cast<std::size_t>(verdict)].wording; }

std::string tidied_output(std::string_view output) {
  std::string text;
  for (const std::string& line : parts_of(output, '\n')) {
    text.append(line, 0, line.find_last_not_of(" \t\r") + 1).push_back('\n');
  }
  text.resize(text.find_last_not_of('\n') + 1);
  return text;
}

bool is_same_answer(std::string_view first, std::string_view second, bool in_any_order) {
  return format::is_right_answer(first, second, {in_any_order, std::nullopt, false});
}

Difference first_difference(std::string_view first, std::string_view second) {
  constexpr std::size_t longest = 200;
  const auto differs = std::mismatch(first.begin(), first.end(), second.begin(), second.end()).first;
  std::size_t start = static_cast<std::size_t>(differs - first.begin());
  const auto ends_line = [&](std::string_view text) { return start == text.size() || text[start] == '\n'; };
  // Where one text only goes on, the difference is in what follows.
  const bool goes_on = ends_line(first) && ends_line(second);
  start = goes_on ? start + 1 : first.substr(0, start).find_last_of(" \n") + 1;
  const auto rest = [&](std::string_view text) {
    text = text.substr(std::min(start, text.size()), longest);
    return std::string(text.substr(0, text.find('\n')));
  };
  const std::string_view before = (first.size() > second.size() ? first : second).substr(0, start);
  return {1 + static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')), rest(first), rest(second)};
}

}  // namespace semo::app
