#pragma once

#include <string>

#include "cli/verb.hpp"

namespace semo::app {

inline constexpr Text tagline{"세모: 타일링과 경로의 수를 정확히 세고, 풀이의 반례를 찾습니다",
                              "exact counts of tilings and walks, and counterexamples for your solution"};

/// By exit code.
inline constexpr Text exit_meanings[] = {
    {"완료", "done"},
    {"check가 틀린 풀이를 찾음", "check rejected a solution"},
    {"사용법이나 입력이 잘못됨", "bad usage or bad input"},
    {"한도를 넘음", "over a limit"},
    {"환경 문제 (컴파일러가 없음, 파일을 쓸 수 없음 등)",
     "the environment failed: no compiler, a file that cannot be written"},
    {"내부 오류 (입력이 아니라 semo의 문제)", "an internal error: the fault is semo's, not the input's"},
};

/// "-f, --file FILE"
[[nodiscard]] std::string synopsis_of(const Option& option);
/// Whole commands, for `problem` or, if that is null, for all.
[[nodiscard]] std::vector<std::string> examples_of(const Verb& verb, const Problem* problem);

[[nodiscard]] std::string general_help(const Request& request);
/// For the request's problem, if it has one.
[[nodiscard]] std::string verb_help(const Verb& verb, const Request& request);

}  // namespace semo::app
