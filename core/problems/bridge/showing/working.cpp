#include "core/problems/bridge/showing/working.hpp"

#include <set>

#include "core/problems/bridge/showing/table.hpp"
#include "core/text/words.hpp"
#include "src/kernel/timings.hpp"

namespace semo::app::bridge {
namespace {

constexpr Phrase stone_heading{"stone", {"돌 i", "stone i"}};
// The blanks: the cell, its value, the bridge, the stone, its letter, and the row that feeds it.
constexpr Phrase opening_step{
    "opening", {"{0} = {1}: {2}의 {3}번 돌({4})에서 출발합니다.", "{0} = {1}: start on the {2}'s stone {3} ({4})."}};
constexpr Phrase later_step{"later",
                            {"{0} = {1}: {2}의 {3}번 돌({4})보다 왼쪽에 있는 {5} 줄의 값을 더합니다.",
                             "{0} = {1}: add up row {5}, left of the {2}'s stone {3} ({4})."}};
constexpr Phrase dead_step{"dead",
                           {"{0} = {1}: {2}의 {3}번 돌({4})은 글자는 맞지만 여기까지 올 방법이 없습니다.",
                            "{0} = {1}: the {2}'s stone {3} ({4}) fits, but no walk leads to it."}};
constexpr Phrase total_step{"total",
                            {"끝으로 마지막 글자의 두 줄 D[{0}], A[{0}]의 값을 모두 더합니다: {1} + {2} = {3}",
                             "Finally add up both rows of the last letter, D[{0}] and A[{0}]: {1} + {2} = {3}"}};

std::string number_text(const mpz_class& number, std::size_t most = 24) { return shortened(number.get_str(), most); }
std::string row_name(std::size_t letter, std::size_t bridge) {
  return formatted("{}[{}]", bridge_initials[bridge], letter + 1);
}
std::string cell_name(const Match& match) {
  return formatted("{}-{}", stone_name(match.bridge, match.stone), match.letter + 1);
}
// The cell, and the stone in the heading and in the picture.
std::string names_of(const Match& match) { return cell_name(match) + " " + stone_name(match.bridge, match.stone); }

// The rows and columns of those steps and of the nearest two cells that feed each, and the last row.
Excerpt excerpt_for(const Letters& words, const std::set<Match>& steps) {
  std::set<std::size_t> letters{0, words.scroll.size() - 1};
  std::set<std::size_t> stones{0, words.stones() - 1};
  for (const Match& match : steps) {
    letters.insert({match.letter, match.letter - (match.letter > 0 ? 1 : 0)});
    stones.insert(match.stone);
    std::size_t wanted = match.letter > 0 ? 2 : 0;
    for (std::size_t stone = match.stone; wanted > 0 && stone-- > 0;) {
      if (words.bridges[1 - match.bridge][stone] != words.scroll[match.letter - 1]) continue;
      stones.insert(stone);
      --wanted;
    }
  }
  return {with_gaps({letters.begin(), letters.end()}, words.scroll.size()),
          with_gaps({stones.begin(), stones.end()}, words.stones())};
}

Table table_of(const Letters& words, const Excerpt& excerpt, const Filled& filled) {
  Table table{.heading_rows = 3};
  const auto add_row = [&](const Message& heading, const auto& cell_at) {
    std::vector<TableCell>& row = table.rows.emplace_back(1, TableCell{heading});
    for (const std::optional<std::size_t> stone : excerpt.stones)
      row.push_back(stone ? cell_at(*stone) : table_cell(table.rows.size() == 1 ? "..." : ""));
  };
  add_row(stone_heading(), [](std::size_t stone) { return table_cell(std::to_string(stone + 1)); });
  for (std::size_t bridge = 0; bridge < 2; ++bridge) {
    add_row(bridge_names[bridge](), [&](std::size_t stone) {
      return table_cell(letter_text(words.bridges[bridge][stone]), stone_name(bridge, stone));
    });
  }
  for (const std::optional<std::size_t> letter : excerpt.letters) {
    if (!letter) add_row(verbatim("..."), [](std::size_t /*stone*/) { return table_cell(""); });
    for (std::size_t bridge = 0; letter && bridge < 2; ++bridge) {
      add_row(verbatim(row_name(*letter, bridge) + " " + letter_text(words.scroll[*letter])), [&](std::size_t stone) {
        const auto cell = filled.cells.find({*letter, bridge, stone});
        return cell == filled.cells.end() ? table_cell(".")
                                          : table_cell(number_text(cell->second), cell_name(cell->first));
      });
    }
  }
  return table;
}

Step step_for(const Letters& words, const Filled& filled, const Match& match) {
  std::vector<std::string> uses;
  std::vector<std::string> terms;
  for (const auto& [other, ways] : filled.cells) {
    if (other.letter + 1 != match.letter || other.bridge == match.bridge || other.stone >= match.stone) continue;
    uses.push_back(names_of(other));
    if (ways != 0) terms.push_back(number_text(ways));
  }
  const mpz_class& ways = filled.cells.at(match);
  // An excerpt may lack some of the terms.
  const std::string sum = is_shown_in_full(words) && terms.size() > 1 ? joined(terms, " + ") + " = " : "";
  const Phrase& phrase = match.letter == 0 ? opening_step : (ways == 0 ? dead_step : later_step);
  return {phrase(formatted("{}[{}]", row_name(match.letter, match.bridge), match.stone + 1), sum + number_text(ways),
                 bridge_names[match.bridge].text, match.stone + 1, letter_text(words.scroll[match.letter]),
                 row_name(match.letter - 1, 1 - match.bridge)),
          formatted("{} s{}", names_of(match), match.letter + 1), joined(uses, " ")};
}

// Steps straight across can widen a narrow band to the whole table. The remark on them is not worth that wait.
std::optional<mpz_class> count_straight_across(const Letters& words, const kernel::Cost& strict, const Host& host) {
  const kernel::Cost cost = table_cost(words, {}, Rule::or_straight_across);
  if (cost.seconds > timing::cheap_count + 4 * strict.seconds || !host.fits(cost.bytes)) return std::nullopt;
  const Filled filled = fill_table(words, {}, Rule::or_straight_across, host.options());
  return filled.totals[0] + filled.totals[1];
}

}  // namespace

Excerpt add_working(Document& document, const Letters& words, const Host& host) {
  const bool in_full = is_shown_in_full(words);
  const std::size_t at_each_end = in_full ? SIZE_MAX : 4;
  std::set<Match> shown;
  for (const bool from_end : {false, true}) {
    for (const Match& match : matches_of(words, at_each_end, from_end)) shown.insert(match);
  }
  Excerpt excerpt = in_full ? whole(words) : excerpt_for(words, shown);
  const kernel::Cost cost = table_cost(words, excerpt, Rule::strictly_right);
  admit_table(host, words, cost, 2);
  const Filled filled = fill_table(words, excerpt, Rule::strictly_right, host.options());
  const std::uint64_t matches = count_matches(words);
  document.table = table_of(words, excerpt, filled);
  for (const Match& match : shown) {
    if (document.steps.size() == at_each_end && matches > shown.size()) {
      document.steps.push_back(steps_left_out(kernel::saturated_size(matches - shown.size())));
    }
    document.steps.push_back(step_for(words, filled, match));
  }

  const std::size_t letters = words.scroll.size();
  const mpz_class answer = filled.totals[0] + filled.totals[1];
  std::vector<std::string> last_cells;
  for (const auto& cell : filled.cells) {
    if (cell.first.letter + 1 == letters) last_cells.push_back(names_of(cell.first));
  }
  document.steps.push_back(
      {total_step(letters, number_text(filled.totals[0]), number_text(filled.totals[1]), number_text(answer)), "sum",
       joined(last_cells, " ")});

  constexpr std::size_t longest_number = 200;
  const auto if_other = [&](const mpz_class& value) {
    return value == answer ? "" : number_text(value, longest_number);
  };
  document.answer = answer.get_str();
  document.facts.insert(
      {{"scroll", word_text(words.scroll)},
       {"stones", std::to_string(words.stones())},
       {"cells", std::to_string(2 * letters * words.stones())},
       {"answer", shortened(document.answer, longest_number)},
       {"digits", document.answer.size() > longest_number ? std::to_string(document.answer.size()) : ""},
       {"devil_first", if_other(filled.totals[(letters - 1) % 2])},
       {"straight_across", if_other(count_straight_across(words, cost, host).value_or(answer))}});
  return excerpt;
}

std::vector<Phrase> working_phrases() {
  return {scroll_name,  bridge_names[0], bridge_names[1], stone_heading,
          opening_step, later_step,      dead_step,       total_step};
}

}  // namespace semo::app::bridge
