#include "cli/check/next_steps.hpp"

#include "cli/suggested.hpp"
#include "core/check/reports/blocks.hpp"
#include "core/problems/problem.hpp"
#include "core/text/unicode.hpp"
#include "core/view/showing.hpp"
#include "platform/console.hpp"

namespace semo::app {
namespace {

constexpr Text how_to_save{"입력 전체를 저장하려면 -o input.txt를 붙여 다시 실행하세요.\n",
                           "To save the whole input, check again with -o input.txt.\n"};

Message commands_for(const Request& request, const Submission& submission, const Trial& failure,
                     const std::optional<std::string>& saved_as) {
  constexpr std::size_t longest_pasted_input = 300;
  std::string words = submission.judging->words(failure.input);
  const bool is_pasted = words.size() <= longest_pasted_input;
  if (!is_pasted) words = "-f " + printable(shell_word(saved_as.value_or("input.txt")));
  const auto command = [&](std::string_view verb) {
    return suggested(request, formatted("{} {} {}", verb, submission.problem, words));
  };
  const Message explain = say("해설 보기: {}\n", "See why: {}\n", command("explain"));
  if (is_pasted) return explain + say("그림 보기: {}\n", "Draw it: {}\n", command("draw"));
  return saved_as ? explain : how_to_save + explain;
}

std::string picture_of_failure(const Submission& submission, const Trial& failure, Language language) {
  const Problem* problem = find_problem(submission.problem);
  if (problem == nullptr || failure.verdict != Verdict::wrong_answer) return "";
  const std::optional<std::string> picture =
      small_picture(*problem, failure.input, language, terminal_columns(Stream::output), wants_colour(Stream::output));
  return picture ? *picture + "\n" : "";
}

}  // namespace

std::string next_steps(const Request& request, const Submission& submission, const Trial& failure,
                       const std::optional<std::string>& saved_as) {
  const Language language = request.language;
  if (!submission.judging->words)
    return saved_as || !is_shortened(failure.input) ? "" : "\n" + std::string(how_to_save.in(language));
  return "\n" + picture_of_failure(submission, failure, language) +
         commands_for(request, submission, failure, saved_as).in(language);
}

}  // namespace semo::app
