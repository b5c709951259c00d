#include "core/problems/bridge/read.hpp"

#include <algorithm>

#include "core/problems/bridge/lines.hpp"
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

// With three lines, each is one entry. With fewer, each word is.
std::vector<Entry> entries_of(std::vector<Line> lines, const Cursor& cursor) {
  std::vector<Entry> entries;
  for (Line& line : lines) {
    if (line.words.size() == 1 || (line.spaced_letters && lines.size() > 1)) {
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

void check_entries(const std::vector<Entry>& entries, const Cursor& cursor) {
  constexpr Text order{"두루마리, 악마의 돌다리, 천사의 돌다리를 차례로 쓰세요. 예: RGS RINGSR GRGGNS",
                       "write the scroll, the devil's bridge and the angel's, as in RGS RINGSR GRGGNS"};
  if (entries.size() < 3) {
    cursor.fail(cursor.place(), say("{}가 없습니다. {}", "{} is missing; {}", role_names[entries.size()], order));
  }
  if (entries.size() > 3) {
    cursor.fail(entries[3].start.place,
                say("{}: 네 번째 낱말입니다. {}", "{} is a fourth word; {}", in_quotes(entries[3].letters), order));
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

}  // namespace

Instance read_instance(Cursor& cursor, const Host& host, bool case_sensitive) {
  InputAllowance allowance(host);
  std::vector<Entry> entries = entries_of(read_lines(cursor, 4, allowance), cursor);
  check_entries(entries, cursor);
  if (!case_sensitive) {
    for (Entry& entry : entries) remove_case(entry.letters);
  }
  return {std::move(entries[0].letters), std::move(entries[1].letters), std::move(entries[2].letters)};
}

}  // namespace semo::app::bridge
