#pragma once

// Which problem a command means: a built-in one, a folder, or a number in a collection.

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/request.hpp"
#include "core/check/judging.hpp"

namespace semo::app {

namespace option {

inline constexpr Option problem{
    "problem", "DIR", {"문제 폴더 (testcase.ac, ICPC, oj)", "a problem folder (testcase.ac's, ICPC's or oj's)"}};
inline constexpr Option against{"against", "FILE", {"기준으로 삼을 맞는 풀이", "a right solution to compare with"}};
inline constexpr Option input_format{
    "format", "FILE", {"입력의 형식과 제한을 적은 format.txt", "a format.txt: the input's layout and limits"}};
inline constexpr Option collection{
    "collection",
    "DIR",
    {"번호로 문제를 찾을 문제 모음 (기본값: $SEMO_COLLECTION)", "problems by number (default: $SEMO_COLLECTION)"}};
inline constexpr Option include{"include", "DIR", {"testlib.h가 있는 폴더", "a folder that holds testlib.h"}, 'I'};

}  // namespace option

struct FoundProblem {
  std::string name;
  std::shared_ptr<const Judging> judging;
};

/// Each folder is read once. One that cannot serve is a Failure.
class ProblemFinder {
 public:
  explicit ProblemFinder(const Request& request);

  /// Finds the problem that the command names, if it names one for all its files.
  void take_named();
  [[nodiscard]] const std::optional<FoundProblem>& named() const { return named_; }
  /// The request's words, without a number that names it.
  [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

  /// `named()`, or else the problem whose number is in the path; nothing if there is none. It is a Failure if the path
  /// has two numbers that may be meant.
  [[nodiscard]] std::optional<FoundProblem> of_path(const std::string& path);
  /// Says that `of_path` found nothing, and what to do.
  [[nodiscard]] Message unnumbered(const std::string& path) const;

  /// A folder, or else a number.
  [[nodiscard]] FoundProblem of_word(const std::string& word);

 private:
  [[nodiscard]] std::optional<std::string> folder_of(const std::string& number) const;
  [[nodiscard]] FoundProblem of_number(const std::string& number);
  [[nodiscard]] FoundProblem load(const std::string& name, const std::string& folder);

  const Request& request_;
  std::string collection_;
  std::vector<std::string> words_;
  std::optional<FoundProblem> named_;
  std::map<std::string, FoundProblem> loaded_;
};

}  // namespace semo::app
