#include "core/format/reading/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/format/caps.hpp"
#include "core/text/nearest.hpp"
#include "core/text/unicode.hpp"

namespace semo::app::format {
namespace {

// Whether the brackets that the line has just entered hold the names of a row, and not a length.
bool is_row(Line line) {
  if (!read_name(line)) return false;
  return line.accept(',') || (!line.accept_word("mod") && line.name());
}

bool has_quotes(const Line& line) { return line.text().find_first_of("\"'") != std::string::npos; }
std::vector<std::string> keywords() { return {"repeat", "until", "one of", "answer", "time", "memory"}; }

// The length of A[] is called len(A).
Formula own_length(const std::string& name, std::size_t level, Place place) {
  Formula length;
  length.kind = Formula::Kind::name;
  length.place = place;
  length.name = "len(" + name + ")";
  if (level > 0) length.name = "len(" + name + "[" + std::to_string(level) + "])";
  return length;
}

}  // namespace

std::optional<std::string> read_literal(Line& line) {
  const char32_t first = line.peek();
  std::size_t start = line.position();
  if (first == '"' || first == '\'') {
    const Place place = line.place();
    line.advance();
    for (++start; line.ahead() != first; line.advance()) {
      if (line.ahead() == Cursor::end) line.fail(place, Text("따옴표가 닫히지 않았습니다", "this quote is not closed"));
    }
    std::string word = line.text_since(start);
    line.advance();
    return word;
  }
  if (!is_digit(line.ahead(first == '-' ? 1 : 0))) return std::nullopt;
  for (line.advance(); is_digit(line.ahead()) || line.ahead() == '.';) line.advance();
  if (is_letter_or_digit(line.ahead())) line.fail_expecting(Text("빈칸", "a blank"));
  return line.text_since(start);
}

// A quoted phrase is so many words, and "" is none.
void append_words(const std::string& phrase, std::vector<std::string>& words) {
  for (std::size_t at = phrase.find_first_not_of(" \t"); at != std::string::npos;) {
    const std::size_t end = phrase.find_first_of(" \t", at);
    words.push_back(phrase.substr(at, end - at));
    at = phrase.find_first_not_of(" \t", end);
  }
}

void LineReader::append(std::size_t block, Node::Kind kind, std::size_t index) {
  model_.blocks[block].body.push_back({.kind = kind, .index = index, .word = {}, .branches = {}});
}

std::size_t LineReader::add_variable(std::string name, Place place, Role role, std::size_t block) {
  if (model_.variables.size() >= most_variables) {
    draft_.file.fail(place, say("이름이 너무 많습니다. 이름과 반복을 합쳐 {}개까지 쓸 수 있습니다",
                                "too many names: a format may have at most {} names and repetitions", most_variables));
  }
  const std::size_t index = model_.add_variable(std::move(name), place, role, block);
  if (role != Role::helper) append(block, Node::Kind::value, index);
  return index;
}

std::size_t LineReader::add_block(Block::Kind kind, Place place, std::size_t parent) {
  const std::size_t index = model_.blocks.size();
  Block block;
  block.kind = kind;
  block.place = place;
  block.parent = parent;
  block.depth = model_.blocks[parent].depth + 1;
  if (block.depth > most_depth) {
    draft_.file.fail(place, say("너무 깊이 중첩되었습니다. {}단계까지 됩니다",
                                "this is nested too deeply: at most {} levels are allowed", most_depth));
  }
  model_.blocks.push_back(std::move(block));
  if (kind == Block::Kind::branch) return index;
  append(parent, Node::Kind::loop, index);
  model_.blocks[index].round = add_variable("", place, Role::helper, index);
  return index;
}

std::size_t LineReader::add_loop(Block::Kind kind, Formula count, std::size_t parent) {
  const std::size_t block = add_block(kind, count.place, parent);
  draft_.counts.emplace(block, std::move(count));
  return block;
}

void LineReader::read_values(Line& line, std::size_t block) {
  bool ends_itself = false;
  for (bool is_first = true; !line.at_end(); is_first = false) {
    const Place place = line.place();
    const bool follows_table = ends_itself;
    ends_itself = read_item(line, block, is_first);
    if (follows_table || (ends_itself && !is_first)) {
      line.fail(place, Text("표는 한 줄에 따로 적어야 합니다", "a table must have a line to itself"));
    }
  }
  if (!ends_itself) append(block, Node::Kind::line_end);
}

// True for a table, whose rows are lines.
bool LineReader::read_item(Line& line, std::size_t block, bool is_first) {
  if (const std::optional<std::string> phrase = read_literal(line)) {
    std::vector<std::string> words;
    append_words(*phrase, words);
    for (std::string& word : words) {
      append(block, Node::Kind::literal);
      model_.blocks[block].body.back().word = std::move(word);
    }
    return false;
  }
  if (line.accept('(')) {  // (x y)[N]
    Line names = line;
    while (read_name(line)) line.accept(',');
    line.expect(')');
    line.expect('[');
    const std::size_t list = add_loop(Block::Kind::list, read_formula(line), block);
    line.expect(']');
    read_row(names, list, ')');
    return false;
  }
  if (line.accept({U"..", U"…", U"⋯"})) {
    line.fail(Text("값 N개는 A[N]으로, 줄 N개는 repeat N: 으로 적으세요",
                   "write N values as A[N], and N lines as repeat N:"));
  }
  const Place place = line.place();
  const std::optional<std::string> name = read_name(line);
  if (!name) line.fail_expecting(Text("이름, 수, 따옴표로 감싼 단어", "a name, a number or a quoted word"));
  if (line.ahead() == '(' || (is_first && line.text().find(':') != std::string::npos && !has_quotes(line))) {
    line.fail(place, say("알 수 없는 단어입니다: {}", "unknown word {}", in_quotes(*name)) +
                         suggestion(*name, line.ahead() == '(' ? property_names() : keywords()));
  }
  return read_dimensions(line, split_subscript(*name).base, place, block) > 1;
}

std::vector<std::size_t> LineReader::read_row(Line& line, std::size_t block, char32_t closing) {
  std::vector<std::size_t> members;
  do {
    const Place place = line.place();
    const std::optional<std::string> name = read_name(line);
    if (!name) line.fail_expecting(Text("이름", "a name"));
    members.push_back(add_variable(split_subscript(*name).base, place, Role::value, block));
    line.accept(',');
  } while (!line.accept(closing));
  return members;
}

// What follows a name: nothing, [N], [h][w] or [m][u v]. Returns how many brackets there were.
int LineReader::read_dimensions(Line& line, const std::string& name, Place place, std::size_t block) {
  std::vector<Formula> counts;
  bool has_row = false;
  while (!has_row && line.accept('[')) {
    has_row = is_row(line);
    if (has_row) break;
    counts.push_back(line.peek() == ']' && model_.signature ? own_length(name, counts.size(), line.place())
                                                            : read_formula(line));
    line.expect(']');
  }
  if (model_.signature) add_free_lengths(counts);
  const int depth = static_cast<int>(counts.size()) + (has_row ? 1 : 0);
  const std::size_t list = model_.blocks.size();
  std::vector<std::size_t> levels{block};
  for (const Formula& count : counts) {
    if (model_.signature) append(levels.back(), Node::Kind::open);
    levels.push_back(add_loop(Block::Kind::list, count, levels.back()));
  }
  if (has_row && model_.signature) append(levels.back(), Node::Kind::open);
  const std::vector<std::size_t> members =
      has_row ? read_row(line, levels.back(), ']') : std::vector{add_variable(name, place, Role::value, levels.back())};
  if (has_row) draft_.rows[name] = members;
  for (const std::size_t member : members) {
    if (!counts.empty()) model_.variables[member].list = list;
    if (model_.signature) model_.variables[member].parameter = model_.signature->parameters.size();
  }
  if (model_.signature) {
    for (int level = 0; level < depth; ++level) append(levels[static_cast<std::size_t>(level)], Node::Kind::close);
  } else if (depth > 1) {
    append(levels[static_cast<std::size_t>(depth - 1)], Node::Kind::line_end);
  }
  return depth;
}

// A name that a function's length uses before any argument gives it is read off that length.
void LineReader::add_free_lengths(const std::vector<Formula>& counts) {
  for (std::size_t level = 0; level < counts.size(); ++level) {
    std::vector<const Formula*> names;
    collect_names(counts[level], names);
    bool has_one = false;
    for (const Formula* name : names) {
      const auto is_it = [&](const Variable& known) { return known.name == name->name; };
      if ((level > 0 && name->name == "i") || std::any_of(model_.variables.begin(), model_.variables.end(), is_it)) {
        continue;
      }
      if (std::exchange(has_one, true)) {
        draft_.file.fail(name->place, Text("길이 하나에는 앞에 나오지 않은 이름을 하나만 쓸 수 있습니다",
                                           "a length may have only one name that has not come before it"));
      }
      const std::size_t length = add_variable(name->name, name->place, Role::length, 0);
      model_.variables[length].list = model_.blocks.size() + level;
    }
  }
}

void LineReader::read_function(Line& line) {
  const Place start = line.place();
  const std::string function = *line.name();
  if (std::any_of(function.begin(), function.end(), [](char byte) { return (byte & 0x80) != 0; })) {
    line.fail(start, Text("함수 이름은 영문으로 적어야 합니다", "a function's name must be in ASCII"));
  }
  model_.signature = Signature{.name = function, .parameters = {}};
  line.expect('(');
  do {
    const Place place = line.place();
    const std::optional<std::string> name = read_name(line);
    if (!name) line.fail_expecting(Text("매개변수 이름", "the name of a parameter"));
    const int depth = read_dimensions(line, *name, place, 0);
    append(0, Node::Kind::line_end);
    model_.signature->parameters.push_back({.name = *name, .depth = depth});
  } while (line.accept(','));
  line.expect(')');
  line.expect_end();
}

}  // namespace semo::app::format
