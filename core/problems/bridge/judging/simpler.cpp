#include <algorithm>

#include "core/check/cases/pieces.hpp"
#include "core/problems/bridge/judging/parts.hpp"
#include "core/problems/bridge/limits.hpp"

namespace semo::app::bridge::judging {
namespace {

// The shorter is simpler; of two equally long, the one with the earlier letter of RINGS where they first differ.
bool is_simpler(const std::string& input, const std::string& other) {
  if (input.size() != other.size()) return input.size() < other.size();
  return std::lexicographical_compare(input.begin(), input.end(), other.begin(), other.end(), [](char one, char two) {
    return judge_letters.find(one) < judge_letters.find(two);
  });
}

Crossing without_stones(const Crossing& crossing, Piece devil, Piece angel) {
  return {crossing.scroll, without(crossing.bridges[0], devil), without(crossing.bridges[1], angel)};
}

// One letter becomes another throughout, or the two change places.
void add_relettered(const std::string& input, std::vector<Crossing>& candidates) {
  for (std::size_t low = 0; low < judge_letters.size(); ++low) {
    for (const char high : judge_letters.substr(low + 1)) {
      for (const bool swapped : {false, true}) {
        std::string text = input;
        for (char& letter : text) {
          letter = letter == high ? judge_letters[low] : swapped && letter == judge_letters[low] ? high : letter;
        }
        candidates.emplace_back(text);
      }
    }
  }
}

// A walk survives the loss of a stone only if it loses a letter too, or if the other bridge loses another stone.
void add_paired_cuts(const Crossing& crossing, std::vector<Crossing>& candidates) {
  constexpr std::size_t short_bridge = 6;
  const std::size_t letters = crossing.scroll.size();
  const std::size_t stones = crossing.length();
  for (std::size_t stone = 0; stone < stones && stones > 1; ++stone) {
    for (std::size_t letter = 0; letter < letters && letters > 1; ++letter) {
      const bool at_an_end = (stone == 0 && letter == 0) || (stone == stones - 1 && letter == letters - 1);
      if (stones > short_bridge && !at_an_end) continue;
      candidates.push_back(without_stones(crossing, {stone, 1}, {stone, 1}));
      candidates.back().scroll.erase(letter, 1);
    }
    if (stones > short_bridge || stone == 0) continue;
    candidates.push_back(without_stones(crossing, {stone - 1, 1}, {stone, 1}));
    candidates.push_back(without_stones(crossing, {stone, 1}, {stone - 1, 1}));
  }
}

void add_plainer(const Crossing& crossing, std::vector<Crossing>& candidates) {
  const auto plain = [](std::string& word, Piece piece) {
    word.replace(piece.start, piece.length, piece.length, judge_letters[0]);
  };
  std::vector<Piece> pieces = pieces_of(crossing.length());
  pieces.insert(pieces.begin(), {0, crossing.length()});
  for (const Piece piece : pieces) {
    for (const std::size_t side : {0U, 1U}) plain(candidates.emplace_back(crossing).bridges[side], piece);
  }
  for (std::size_t at = 0; at < crossing.scroll.size(); ++at) plain(candidates.emplace_back(crossing).scroll, {at, 1});
}

}  // namespace

std::vector<std::string> simpler_than(const std::string& input) {
  const Crossing crossing(input);
  std::vector<Crossing> candidates;
  for (const Piece piece : pieces_of(crossing.scroll.size())) {
    candidates.emplace_back(crossing).scroll.erase(piece.start, piece.length);
  }
  add_relettered(input, candidates);
  for (const Piece piece : pieces_of(crossing.length())) candidates.push_back(without_stones(crossing, piece, piece));
  add_paired_cuts(crossing, candidates);
  add_plainer(crossing, candidates);
  candidates.emplace_back(crossing.scroll, crossing.bridges[1], crossing.bridges[0]);

  std::vector<std::string> simpler;
  for (const Crossing& candidate : candidates) {
    std::string text = candidate.input();
    if (is_simpler(text, input) && walks(candidate) <= largest_answer) simpler.push_back(std::move(text));
  }
  return simpler;
}

}  // namespace semo::app::bridge::judging
