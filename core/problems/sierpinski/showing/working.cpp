#include "core/problems/sierpinski/showing/working.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "core/problems/sierpinski/showing/picture.hpp"
#include "core/text/words.hpp"

namespace semo::app::sierpinski {
namespace {

/// For each of the digits 1, 2 and 3, a place in the name, from 1; or 0 for none.
using Places = std::array<std::size_t, 3>;

constexpr Phrase place_heading{"place", {"자리 i", "place i"}};
constexpr Phrase digit_heading{"digit", {"숫자", "digit"}};
constexpr Phrase side_heading{"row", {"last[{0}] {1}", "last[{0}] {1}"}};
constexpr Phrase result_heading{"result", {"답", "answer"}};
constexpr Phrase start_step{"start",
                            {"시작: 전체 삼각형 T의 세 변은 모두 바깥 테두리여서 기댈 곳이 없습니다.",
                             "Start: all three sides of T are on the outer edge, and lean on nothing."}};
constexpr Phrase corner_step{"corner",
                             {"{0}번째 숫자는 {1}입니다. {2}의 {3}이 구멍 {4}에 닿습니다: last[{1}] = {0}",
                              "Place {0} holds a {1}. The {3} of {2} lies on the hole {4}: last[{1}] = {0}"}};
constexpr Phrase hole_step{"hole",
                           {"{0}번째 숫자가 4이므로 구멍입니다. 앞의 기록과 상관없이 둘레의 세 삼각형에 기댑니다: {1}",
                            "Place {0} holds a 4: a hole. Whatever came before, it leans on the three around it: {1}"}};
constexpr Phrase leaning_step{"leaning",
                              {"last[{0}] = {1}: 그 자리를 4로 바꾸고 뒤를 버립니다. {2}은 {3}에 기댑니다.",
                               "last[{0}] = {1}: put a 4 there and drop the rest. The {2} leans on {3}."}};
constexpr Phrase free_step{"free",
                           {"last[{0}] 없음: {1}은 바깥 테두리에 있어 기댈 곳이 없습니다.",
                            "No last[{0}]: the {1} is on the outer edge, and leans on nothing."}};

// The name up to `place`, with `digit` there.
std::string changed_at(std::string_view name, std::size_t place, char digit) {
  return std::string(name.substr(0, place)) + digit;
}

std::vector<std::string> holes_at(std::string_view name, Places places) {
  std::sort(places.begin(), places.end(), std::greater<>());
  std::vector<std::string> holes;
  for (const std::size_t place : places) {
    if (place > 0) holes.push_back(changed_at(name, place, '4'));
  }
  return holes;
}

std::string brief(std::string_view name) { return shortened(name, 24); }

std::string listed(std::vector<std::string> names) {
  for (std::string& name : names) name = shortened(name, longest_name_shown);
  return joined(names);
}

// The names of a column's cells, but for one row.
std::string cells_at(std::string_view column, std::size_t left_out = 3) {
  std::vector<std::string> names;
  for (std::size_t side = 0; side < 3; ++side) {
    if (side != left_out) names.push_back(formatted("c{}-{}", column, side + 1));
  }
  return joined(names, " ");
}

void add_column(Table& table, const Message& heading, std::string_view digit, const std::string& column,
                const std::array<std::string, 3>& cells) {
  table.rows[0].push_back({heading});
  table.rows[1].push_back(table_cell(digit, "d" + column));
  for (std::size_t side = 0; side < 3; ++side) {
    table.rows[2 + side].push_back(
        table_cell(cells[side].empty() ? "-" : cells[side], formatted("c{}-{}", column, side + 1)));
  }
}

void add_place(Table& table, std::size_t place, std::string_view digit, const Places& last) {
  std::array<std::string, 3> cells;
  for (std::size_t side = 0; side < 3; ++side) cells[side] = last[side] > 0 ? std::to_string(last[side]) : "";
  add_column(table, verbatim(std::to_string(place)), digit, std::to_string(place), cells);
}

// Reads every digit but a final 4, and returns where each was last.
Places add_corners(Document& document, std::string_view name) {
  const std::size_t digits = name.size() - 1;
  const std::size_t at_each_end = digits_at_each_end(name);
  Places last{};
  add_place(document.table, 0, "T", last);
  document.steps.push_back({start_step(), cells_at("0")});
  for (std::size_t place = 1; place <= digits && name[place] != '4'; ++place) {
    const auto side = static_cast<std::size_t>(name[place] - '1');
    last[side] = place;
    const bool shown = place <= at_each_end || place + at_each_end > digits;
    if (shown) {
      document.steps.push_back({corner_step(place, side + 1, brief(name.substr(0, place + 1)), side_names[side].text,
                                            brief(changed_at(name, place, '4'))),
                                formatted("{} p{}", cells_at(std::to_string(place)), place),
                                formatted("{0} d{1} h{1}", cells_at(std::to_string(place - 1), side), place)});
    } else if (place == at_each_end + 1) {
      document.steps.push_back(steps_left_out(digits - 2 * at_each_end));
      for (std::vector<TableCell>& row : document.table.rows) row.push_back(table_cell("..."));
    }
    // The column before the last steps is shown too, because they use it.
    if (shown || place + at_each_end == digits) add_place(document.table, place, name.substr(place, 1), last);
  }
  return last;
}

std::vector<std::string> finish_hole(Document& document, std::string_view name) {
  const std::size_t digits = name.size() - 1;
  std::vector<std::string> siblings{changed_at(name, digits, '1'), changed_at(name, digits, '2'),
                                    changed_at(name, digits, '3')};
  add_column(document.table, result_heading(), "4", "end",
             {brief(siblings[0]), brief(siblings[1]), brief(siblings[2])});
  document.steps.push_back({hole_step(digits, listed(siblings)), formatted("{} p{}", cells_at("end"), digits), "dend"});
  return siblings;
}

std::vector<std::string> finish_corner(Document& document, std::string_view name, const Places& last) {
  std::array<std::string, 3> holes;
  for (std::size_t side = 0; side < 3; ++side) {
    const Text& side_name = side_names[side].text;
    if (last[side] > 0) holes[side] = brief(changed_at(name, last[side], '4'));
    document.steps.push_back(
        {last[side] > 0 ? leaning_step(side + 1, last[side], side_name, holes[side]) : free_step(side + 1, side_name),
         formatted("cend-{}", side + 1),
         formatted(last[side] > 0 ? "c{0}-{1}" : "c{0}-{1} p{0}", name.size() - 1, side + 1)});
  }
  add_column(document.table, result_heading(), "", "end", holes);
  return holes_at(name, last);
}

}  // namespace

void add_working(Document& document, std::string_view name) {
  document.table.rows = {{{place_heading()}}, {{digit_heading()}}};
  Places first{};
  for (std::size_t side = 0; side < 3; ++side) {
    document.table.rows.push_back({{side_heading(side + 1, side_names[side].text)}});
    if (const std::size_t place = name.find("123"[side]); place != std::string_view::npos) first[side] = place;
  }
  const Places last = add_corners(document, name);
  const bool is_hole = name.back() == '4';
  const std::vector<std::string> answer = is_hole ? finish_hole(document, name) : finish_corner(document, name, last);
  const std::size_t digits = name.size() - 1;
  document.answer = joined(answer, "\n");
  document.facts.insert({{"name", shortened(name, longest_name_shown)},
                         {"digits", std::to_string(digits)},
                         {"answer", listed(answer)},
                         {"by_first", is_hole || first == last ? "" : listed(holes_at(name, first))},
                         {"every_level", is_hole || digits == answer.size() ? "" : std::to_string(digits)},
                         {"hole", is_hole ? shortened(name, longest_name_shown) : ""}});
}

std::vector<Phrase> working_phrases() {
  return {side_names[0],  side_names[1], side_names[2], place_heading, digit_heading, side_heading,
          result_heading, start_step,    corner_step,   hole_step,     leaning_step,  free_step};
}

}  // namespace semo::app::sierpinski
