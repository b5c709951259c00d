#include "core/problems/graph/formats/edge_columns.hpp"

#include <algorithm>

#include "core/problems/graph/formats/weights.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

constexpr std::size_t most_title_rows = 10;

// "Node_1" is "node", and "Weight (kg)" is "weight".
std::string column_key(std::string_view heading) {
  std::string key = ascii_lower_case(heading.substr(0, heading.find('(')));
  std::erase_if(key, [](char byte) { return (byte & 0x80) == 0 && (byte < 'a' || byte > 'z'); });
  return key;
}

bool names_an_end(std::string_view heading) {
  std::string key = column_key(heading);
  for (const std::string_view ending : {"id", "node", "vertex"}) {
    if (key.size() > ending.size() && key.ends_with(ending)) key.erase(key.size() - ending.size());
  }
  return is_among(key,
                  "source target from to src dst start end tail head node nodea nodeb vertex atom u v i j "
                  "출발 도착 출발점 도착점 시작 끝 시작점 끝점 정점 노드 꼭짓점");
}

bool names_the_weight(std::string_view heading) {
  return is_among(column_key(heading), "weight weights edgeweight w wt 가중치 무게");
}

std::size_t leading_empty_fields(const Fields& fields) {
  return static_cast<std::size_t>(
      std::find_if(fields.begin(), fields.end(), [](std::string_view field) { return !field.empty(); }) -
      fields.begin());
}

class ColumnFinder {
 public:
  ColumnFinder(const EdgeRows& rows, const GraphReading& reading) : rows_(rows), reading_(reading) {}

  EdgeColumns find() {
    for (std::size_t row = 0; row < std::min(rows_.size(), most_title_rows); ++row) {
      const Fields fields = fields_in(row);
      if (const std::optional<EdgeColumns> columns = under_header(row, fields)) return *columns;
      if (count_integers(fields) == 2) break;
    }
    const std::size_t first_row = rows_of_titles();
    if (first_row > 0) note_titles(first_row);
    const std::size_t margin = leading_empty_fields(fields_in(first_row));
    return {first_row, margin, margin + 1, margin + 2, margin + 3, false, margin > 0};
  }

 private:
  [[nodiscard]] Fields fields_in(std::size_t row) const {
    Fields fields;
    if (row < rows_.size()) rows_.split(row, fields);
    return fields;
  }

  // Of the first two values.
  static std::size_t count_integers(const Fields& fields) {
    const std::size_t first = leading_empty_fields(fields);
    std::size_t count = 0;
    for (std::size_t at = first; at < std::min(first + 2, fields.size()); ++at)
      count += integer_in(fields[at]) ? 1U : 0U;
    return count;
  }

  template <class Test>
  [[nodiscard]] bool any_row_from(std::size_t first, const Test& test) const {
    Fields fields;
    for (std::size_t row = first; row < rows_.size(); ++row) {
      rows_.split_leniently(row, fields);
      if (test(fields)) return true;
    }
    return false;
  }

  [[nodiscard]] bool recur_below(std::size_t row, std::string_view one, std::string_view other) const {
    return any_row_from(row + 1, [&](const Fields& fields) {
      return std::any_of(fields.begin(), fields.end(),
                         [&](std::string_view each) { return each == one || each == other; });
    });
  }

  void note_titles(std::size_t first_row) const {
    reading_.note(rows_.place_of(rows_.text(0)),
                  say("{}번째 줄 앞의 줄은 간선이 아니라 제목이나 머리글로 보고 건너뛰었습니다",
                      "what stands before line {} was skipped as a title or a header, and not read as edges",
                      rows_.place_of(rows_.text(first_row)).line));
  }

  [[nodiscard]] std::optional<EdgeColumns> under_header(std::size_t row, const Fields& headings) const {
    const auto from = std::find_if(headings.begin(), headings.end(), names_an_end);
    const auto to = from == headings.end() ? from : std::find_if(from + 1, headings.end(), names_an_end);
    if (to == headings.end()) return std::nullopt;
    const auto index = [&](Fields::const_iterator at) { return static_cast<std::size_t>(at - headings.begin()); };
    EdgeColumns columns{row + 1, index(from), index(to), std::nullopt, headings.size()};
    if (const auto weight = std::find_if(headings.begin(), headings.end(), names_the_weight);
        weight != headings.end()) {
      columns.weight = index(weight);
    }
    const Fields below = fields_in(row + 1);
    // Such names may as well be labels: v1 v2 above v3 v4, or u v among other letters.
    const bool is_short = column_key(*from).size() == 1 || column_key(*from) == column_key(*to);
    if (!columns.weight) {
      const auto is_like = [&](std::string_view label) {
        return names_an_end(label) || (from->size() == 1 && column_key(label).size() == 1 && label[0] >= 'a');
      };
      if (is_short && (below.empty() || (row > 0 && headings.size() == fields_in(0).size()))) return std::nullopt;
      if (std::any_of(below.begin(), below.end(), is_like) || recur_below(row, *from, *to)) return std::nullopt;
      settle_other_columns(columns, headings, below);
    }
    columns.requires_weight = columns.weight && *columns.weight < headings.size();
    if ((row > 0 || (is_short && !columns.requires_weight)) && !below.empty()) note_titles(row + 1);
    return columns;
  }

  // For a header in which no column is called "weight".
  void settle_other_columns(EdgeColumns& columns, const Fields& headings, const Fields& below) const {
    const std::size_t next = columns.to + 1;
    if (next == headings.size()) {
      columns.weight = next;
      columns.count = next + 1;
    } else if (next + 1 == headings.size() && next < below.size() && parse_weight(below[next]) &&
               !is_among(column_key(headings[next]), "id edgeid key index label name type")) {
      columns.weight = next;
      reading_.note(rows_.place_of(headings[next]),
                    say("{} 열을 가중치로 읽었습니다", "the column {} was read as weights", in_quotes(headings[next])));
    } else {
      reading_.note(rows_.place_of(headings[next]), Text("weight라는 열이 없어 모든 간선의 가중치를 1로 봅니다",
                                                         "no column is called weight, so every edge weighs 1"));
    }
  }

  // A title lacks the separator; a header has a word above the weights, or words above labels that are all numbers.
  [[nodiscard]] std::size_t rows_of_titles() const {
    const auto is_words = [&](std::size_t row) {
      const std::string_view text = rows_.text(row);
      return count_integers(fields_in(row)) == 0 && !column_key(text).empty() && !holds(text, "#");
    };
    const std::size_t most = std::min(most_title_rows, rows_.size() / 2);
    std::size_t words = 0;
    while (words < most && is_words(words)) ++words;
    if (words == 0) return 0;
    const auto is_unnumbered = [](const Fields& fields) { return count_integers(fields) < 2; };
    if (!any_row_from(words, is_unnumbered)) return words;

    std::size_t titles = 0;
    const auto is_whole = [&](std::size_t row) {
      const Fields fields = fields_in(row);
      return fields.size() == leading_empty_fields(fields) + 1 && holds(fields.back(), " ");
    };
    while (titles < words && is_whole(titles)) ++titles;
    const Fields headings = fields_in(titles);
    const Fields below = fields_in(titles + 1);
    const std::size_t first = leading_empty_fields(headings);
    const bool is_header = headings.size() == first + 3 && below.size() == first + 3 &&
                           !parse_weight(headings.back()) &&
                           column_key(headings.back()).size() == headings.back().size() && parse_weight(below.back()) &&
                           !recur_below(titles, headings[first], headings[first + 1]);
    return titles + (is_header ? 1 : 0);
  }

  const EdgeRows& rows_;
  const GraphReading& reading_;
};

}  // namespace

EdgeColumns find_edge_columns(const EdgeRows& rows, const GraphReading& reading) {
  return ColumnFinder(rows, reading).find();
}

}  // namespace semo::app
