// The blocks of the layout, by their indents.

#include <utility>

#include "core/format/caps.hpp"
#include "core/format/reading/line_reader.hpp"

namespace semo::app::format {
namespace {

class LayoutReader {
 public:
  LayoutReader(std::vector<Line>& lines, Draft& draft) : lines_(lines), line_reader_(draft), model_(draft.model) {}

  void read() {
    model_.blocks.emplace_back().place = lines_.front().place();
    if (Line first = lines_.front(); first.name() && first.ahead() == '(') {
      line_reader_.read_function(lines_[next_++]);
    } else {
      read_body(0);
    }
    if (next_ == lines_.size()) return;
    if (model_.signature) {
      lines_[next_].fail(Text("함수 다음에는 제한만 올 수 있습니다", "only limits and rules can follow a function"));
    }
    fail_indent();
  }

 private:
  [[noreturn]] void fail_indent() {
    lines_[next_].fail(Text("들여쓰기가 윗줄과 맞지 않습니다", "this indent matches none of the lines above"));
  }

  // The next lines that have the same indent.
  void read_body(std::size_t block) {
    const std::size_t indent = lines_[next_].indent();
    while (next_ < lines_.size() && lines_[next_].indent() >= indent) {
      if (lines_[next_].indent() > indent) fail_indent();
      read_statement(lines_[next_++], block);
    }
  }

  [[nodiscard]] bool is_next_within(const Line& line) const {
    return next_ < lines_.size() && lines_[next_].indent() > line.indent();
  }

  void require_lines_within(Line& line) const {
    if (!is_next_within(line)) line.fail(Text("다음에 들여 쓴 줄이 와야 합니다", "indented lines must follow this"));
  }

  void read_statement(Line& line, std::size_t block) {
    const Place place = line.place();
    if (ends_input_) {
      line.fail(Text("'until end:' 블록은 입력의 끝까지이므로 그 뒤에는 줄이 올 수 없습니다",
                     "no line can follow an 'until end:' block, which reads to the end of the input"));
    }
    if (line.accept_word("repeat")) {
      read_loop_body(line, line_reader_.add_loop(Block::Kind::repeat, read_formula(line), block));
    } else if (line.accept_word("until")) {
      read_until(line, place, block);
    } else if (Line rest = line; rest.accept_word("one") && rest.accept_word("of")) {
      read_alternatives(rest, block);
    } else {
      line_reader_.read_values(line, block);
    }
  }

  void read_loop_body(Line& line, std::size_t block) {
    line.expect(':');
    if (!line.at_end()) return read_statement(line, block);
    require_lines_within(line);
    read_body(block);
  }

  void read_until(Line& line, Place place, std::size_t parent) {
    std::vector<std::string> last_line;
    if (!line.accept_word("end")) {
      while (const std::optional<std::string> phrase = read_literal(line)) append_words(*phrase, last_line);
      if (last_line.empty()) line.fail_expecting(Text("end, 수, 따옴표로 감싼 단어", "end, a number or a quoted word"));
    } else if (parent != 0) {
      line.fail(place, Text("'until end:'는 다른 블록 안에 올 수 없습니다", "'until end:' cannot be inside a block"));
    }
    const std::size_t block = line_reader_.add_block(Block::Kind::until, place, parent);
    model_.blocks[block].count = any_of({1, open_rounds});
    model_.blocks[block].last_line = last_line;
    read_loop_body(line, block);
    ends_input_ = last_line.empty();
  }

  void read_alternatives(Line& line, std::size_t parent) {
    line.expect(':');
    line.expect_end();
    require_lines_within(line);
    std::vector<std::size_t> branches;
    while (is_next_within(line)) {
      Line& first = lines_[next_++];
      branches.push_back(line_reader_.add_block(Block::Kind::branch, first.place(), parent));
      line_reader_.read_values(first, branches.back());
      if (is_next_within(first)) read_body(branches.back());
    }
    line_reader_.append(parent, Node::Kind::one_of);
    model_.blocks[parent].body.back().branches = std::move(branches);
  }

  std::vector<Line>& lines_;
  LineReader line_reader_;
  Model& model_;
  std::size_t next_ = 0;
  bool ends_input_ = false;
};

}  // namespace

void read_layout(std::vector<Line>& lines, Draft& draft) { LayoutReader(lines, draft).read(); }

}  // namespace semo::app::format
