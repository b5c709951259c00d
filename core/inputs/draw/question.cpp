#include "core/inputs/draw/question.hpp"

#include <utility>

namespace semo::app::inputs {
namespace {

Reading replay(Runner& runner, const Choices& choices) {
  // An edit that raises a count must not write far more than was recorded.
  const std::size_t most_bytes = 32 * choices.size() + (1 << 16);
  Outcome outcome = runner.attempt({.replay = &choices, .most_bytes = most_bytes});
  if (!outcome.written()) return {};
  Reading reading = runner.read(outcome.text, true);
  reading.text = std::move(outcome.text);
  return reading;
}

}  // namespace

Answer answer(Runner& runner, const Question& question) {
  Answer result;
  if (question.order) result.drawing = draw(runner, *question.order);
  for (const std::string& text : question.texts) result.readings.push_back(runner.read(text, question.with_choices));
  for (const Choices& choices : question.replays) result.readings.push_back(replay(runner, choices));
  return result;
}

}  // namespace semo::app::inputs
