// What sets regions, graphs and molecules apart on the command line.

#include <algorithm>

#include "cli/problems/tilings.hpp"
#include "cli/view_options.hpp"
#include "core/problems/graph/formats/graph6.hpp"
#include "core/problems/molecule/formats/smiles_lines.hpp"
#include "core/problems/region/read.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

// The shell has taken the blanks between them, so such words may be rows, or pieces of one row.
void refuse_loose_rows(const std::vector<std::string>& words) {
  const auto is_row = [](const std::string& word) {
    const std::u32string letters = to_characters(word);
    return std::none_of(letters.begin(), letters.end(), [](char32_t letter) {
      return letter == ' ' || (is_letter_or_digit(letter) && region::sides_of(letter) == 0);
    });
  };
  if (words.size() < 2 || !std::all_of(words.begin(), words.end(), is_row)) return;
  throw Failure(Fault::bad_input,
                say("그림은 한 낱말로 쓰세요. 줄 사이에는 /, 빈 칸에는 '.'을 씁니다. 예: {}",
                    "write a picture as one word, with / between rows and '.' for no cell; for example {}",
                    in_quotes(joined(words, "/"))));
}

// Edges as in 0,1 1,2, or graph6 codes, which unlike names start with a capital while they are short.
bool is_graph_line(const std::string& word) {
  const bool is_edge =
      word.find(',') != std::string::npos && !word.ends_with(',') && word.find_first_of("()[]{}") == std::string::npos;
  return is_edge || (looks_like_graph6(word) && word.size() > 1 && (word[0] < 'a' || word[0] == '~'));
}

}  // namespace

ProblemCommands region_commands() {
  ProblemCommands commands =
      tiling_commands("region", {{&option::recurrence, "solve"}, {&option::as_molecule, "draw"}});
  commands.vet_words = refuse_loose_rows;
  return commands;
}

ProblemCommands graph_commands() {
  ProblemCommands commands = tiling_commands(
      "graph",
      {{&option::multi, "solve list draw"}, {&option::graph_input, "solve list draw"}, {&option::recurrence, "solve"}});
  commands.is_line = is_graph_line;
  return commands;
}

ProblemCommands molecule_commands() {
  ProblemCommands commands = tiling_commands("molecule", {{&option::kekule, "solve list draw"},
                                                          {&option::pi, "solve list draw"},
                                                          {&option::molecule_input, "solve list draw"}});
  commands.is_line = [](const std::string& word) { return is_smiles(word); };
  return commands;
}

}  // namespace semo::app
