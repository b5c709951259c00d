#include "core/problems/bridge/read.hpp"

#include <algorithm>

#include "core/problems/bridge/lines.hpp"
#include "core/text/decoration.hpp"
#include "core/text/table.hpp"
#include "core/text/unicode.hpp"
#include "src/bridge/symbols.hpp"

namespace semo::app::bridge {
namespace {

constexpr Text role_names[] = {
    {"두루마리", "the scroll"}, {"악마의 돌다리", "the devil's bridge"}, {"천사의 돌다리", "the angel's bridge"}};

struct Entry {
  std::string letters;
  Line::Word start;
};

// Where a cell holds one stone, an empty cell is a lost stone. So is one that moves a row's start to the right.
void refuse_lost_stones(const std::vector<Line>& lines, const Cursor& cursor) {
  const auto is_stone_a_cell = [](const Line& line) { return line.in_cells && line.long_words == 0; };
  if (std::none_of(lines.begin(), lines.end(), is_stone_a_cell)) return;
  std::size_t margin = SIZE_MAX;
  for (const Line& line : lines) margin = line.long_words == 0 ? std::min(margin, line.margin) : margin;
  for (const Line& line : lines) {
    if (line.long_words > 0) continue;
    const Place first = line.words[0].place;
    if (line.margin > margin) refuse_empty_cell(cursor, {first.line, first.column - 1});
    if (line.empty_cell) refuse_empty_cell(cursor, *line.empty_cell);
  }
}

// With three lines, each is one entry. With fewer, each word is.
std::vector<Entry> entries_of(std::vector<Line> lines, const Cursor& cursor) {
  refuse_lost_stones(lines, cursor);
  std::vector<Entry> entries;
  for (Line& line : lines) {
    if (line.words.size() == 1 || (line.long_words == 0 && lines.size() > 1)) {
      entries.push_back({std::move(line.letters), line.words[0]});
    } else if (lines.size() < 3) {
      for (std::size_t at = 0; at < line.words.size(); ++at)
        entries.push_back({std::string(line.word(at)), line.words[at]});
    } else {
      cursor.fail(
          line.words[1].place,
          Text("한 줄에 낱말이 둘 이상입니다. 두루마리와 두 돌다리를 한 줄에 하나씩, 붙여서 쓰세요",
               "this line holds a second word; write the scroll and each bridge on a line of its own, without gaps"));
    }
  }
  return entries;
}

void remove_case(std::string& word) {
  char seen = 0;
  for (char& letter : word) {
    seen = static_cast<char>(seen | letter);
    letter = static_cast<char>(letter - (static_cast<unsigned char>(letter - 'a') < 26 ? 'a' - 'A' : 0));
  }
  if ((seen & 0x80) == 0) return;
  std::u32string characters = to_characters(word);
  std::transform(characters.begin(), characters.end(), characters.begin(), without_case);
  word = to_utf8(characters);
}

void check_entries(std::vector<Entry>& entries, const Cursor& cursor) {
  constexpr Text order{"두루마리, 악마의 돌다리, 천사의 돌다리를 차례로 쓰세요. 예: RGS RINGSR GRGGNS",
                       "write the scroll, the devil's bridge and the angel's, as in RGS RINGSR GRGGNS"};
  if (entries.size() < 3) {
    cursor.fail(cursor.place(), say("{}가 없습니다. {}", "{} is missing; {}", role_names[entries.size()], order));
  }
  if (entries.size() > 3) {
    cursor.fail(entries[3].start.place,
                say("{}: 네 번째 낱말입니다. {}", "{} is a fourth word; {}", in_quotes(entries[3].letters), order));
  }
  if (std::all_of(entries.begin(), entries.end(), [](const Entry& entry) { return entry.start.role.has_value(); })) {
    std::stable_sort(entries.begin(), entries.end(),
                     [](const Entry& one, const Entry& other) { return one.start.role < other.start.role; });
  }
  for (std::size_t role = 0; role < 3; ++role) {
    const Line::Word& start = entries[role].start;
    if (start.role.value_or(role) == role) continue;
    cursor.fail(start.place, say("여기에는 {}가 와야 합니다. {}", "{} belongs here; {}", role_names[role], order));
  }
  const std::size_t devil = semo::bridge::letters_in(entries[1].letters);
  const std::size_t angel = semo::bridge::letters_in(entries[2].letters);
  if (devil != angel) {
    cursor.fail(entries[2].start.place,
                say("천사의 돌다리는 {}칸인데 악마의 돌다리({}번째 줄)는 {}칸입니다. 두 돌다리는 길이가 같아야 합니다",
                    "the angel's bridge has {} stones, but the devil's (line {}) has {}; they must be equally long",
                    angel, entries[1].start.place.line, devil));
  }
}

bool is_judges_word(std::string_view word) { return word.find_first_not_of("RINGS") == std::string_view::npos; }

Entry entry_in(const csv::Cell& cell, const csv::Table& table, InputAllowance& allowance) {
  Cursor cursor = table.read(cell);
  Comments comments(cursor);
  std::vector<Line> lines = read_lines(cursor, comments, 2, allowance);
  if (lines.empty()) refuse_empty_cell(cursor, cell.place);
  refuse_lost_stones(lines, cursor);
  if (lines.size() > 1 || (lines[0].words.size() > 1 && lines[0].long_words > 0)) {
    cursor.fail(
        lines.size() > 1 ? lines[1].words[0].place : lines[0].words[1].place,
        Text("한 칸에 낱말이 둘 이상입니다. 붙여서 쓰세요", "this cell holds a second word; write one, without gaps"));
  }
  return {std::move(lines[0].letters), lines[0].words[0]};
}

// Each word runs down its column, one stone a row.
std::vector<Entry> entries_down(const std::vector<csv::Row>& rows, const csv::Table& table, InputAllowance& allowance,
                                const Cursor& cursor) {
  if (table.empty_row()) refuse_empty_cell(cursor, *table.empty_row());
  std::vector<Entry> entries;
  for (std::size_t role = 0; role < 3; ++role) {
    std::size_t end = rows.size();
    while (end > 1 && rows[end - 1][role].text.empty()) --end;
    entries.push_back(entry_in(rows[0][role], table, allowance));
    for (std::size_t at = 1; at < end; ++at)
      entries.back().letters += entry_in(rows[at][role], table, allowance).letters;
  }
  return entries;
}

// The entries of each instance.
std::vector<std::vector<Entry>> read_entries(Cursor& cursor, InputAllowance& allowance) {
  std::vector<std::vector<Entry>> all;
  std::optional<csv::Table> table =
      csv::Table::open(cursor, {role_columns, is_judges_word}, [&](std::size_t bytes) { allowance.spend(bytes); });
  if (!table) {
    Comments comments(cursor);
    all.push_back(entries_of(read_lines(cursor, comments, 4, allowance), cursor));
    if (all[0].size() < 3) comments.refuse_lone_hashes();
    return all;
  }
  std::vector<csv::Row> rows;
  bool stone_a_cell = true;
  while (std::optional<csv::Row> row = table->next()) {
    allowance.spend(6 * (sizeof(csv::Cell) + sizeof(Entry)));
    for (const csv::Cell& cell : *row) {
      stone_a_cell = stone_a_cell &&
                     (cell.text.empty() || first_character(composed(cell.text)).length == composed(cell.text).size());
    }
    rows.push_back(std::move(*row));
  }
  if (stone_a_cell) return {entries_down(rows, *table, allowance, cursor)};
  for (const csv::Row& row : rows) {
    std::vector<Entry>& entries = all.emplace_back();
    for (const csv::Cell& cell : row) entries.push_back(entry_in(cell, *table, allowance));
  }
  return all;
}

Instance instance_of(std::vector<Entry>& entries, const Cursor& cursor, bool case_sensitive) {
  check_entries(entries, cursor);
  if (!case_sensitive) {
    for (Entry& entry : entries) remove_case(entry.letters);
  }
  return {std::move(entries[0].letters), std::move(entries[1].letters), std::move(entries[2].letters)};
}

}  // namespace

Instance read_instance(Cursor& cursor, const Host& host, bool case_sensitive) {
  InputAllowance allowance(host);
  std::vector<std::vector<Entry>> all = read_entries(cursor, allowance);
  if (all.size() > 1) csv::refuse_second_row(cursor, all[1][0].start.place);
  return instance_of(all[0], cursor, case_sensitive);
}

std::vector<Instance> read_instances(Cursor& cursor, const Host& host, bool case_sensitive) {
  InputAllowance allowance(host);
  std::vector<Instance> instances;
  for (std::vector<Entry>& entries : read_entries(cursor, allowance))
    instances.push_back(instance_of(entries, cursor, case_sensitive));
  return instances;
}

}  // namespace semo::app::bridge
