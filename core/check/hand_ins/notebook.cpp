// The format is Jupyter's nbformat 4; the magics are IPython's.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/check/hand_ins/solutions.hpp"
#include "core/text/unicode.hpp"

namespace semo::app {
namespace {

struct NotebookCell {
  std::string type;
  std::string source;
};

// Keeps the few strings that matter, so that outputs and pictures cost no memory.
class NotebookReader : public nlohmann::json_sax<nlohmann::json> {
 public:
  std::vector<NotebookCell> cells;
  std::string language;
  bool has_cells = false;

  bool start_object(std::size_t /*size*/) override {
    constexpr std::size_t most_cells = 100'000;
    if (path_.size() == 2 && is_in_cells()) cells.emplace_back();
    return descend("{") && cells.size() <= most_cells;
  }
  bool start_array(std::size_t /*size*/) override {
    has_cells |= path_.size() == 1 && path_[0] == "cells";
    return descend("[");
  }
  bool end_object() override { return ascend(); }
  bool end_array() override { return ascend(); }
  bool key(std::string& name) override {
    path_.back() = name;
    return true;
  }
  bool string(std::string& text) override {
    if (path_.size() >= 3 && is_in_cells() && !cells.empty()) {
      if (path_[2] == "source") cells.back().source += text;
      if (path_[2] == "cell_type") cells.back().type = text;
    } else if (path_.size() == 3 && path_[0] == "metadata") {
      if (path_[1] == "kernelspec" && path_[2] == "language") language = text;
      if (path_[1] == "language_info" && path_[2] == "name" && language.empty()) language = text;
    }
    return true;
  }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const std::string& /*text*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const nlohmann::json::exception&) override {
    return false;
  }

 private:
  [[nodiscard]] bool is_in_cells() const { return path_[0] == "cells" && path_[1] == "["; }
  bool descend(std::string_view bracket) {
    constexpr std::size_t deepest = 1000;
    path_.emplace_back(bracket);
    return path_.size() <= deepest;
  }
  bool ascend() {
    path_.pop_back();
    return true;
  }

  std::vector<std::string> path_;  // The key at each depth, or its bracket.
};

// Whether a line of Python begins a statement. Only there is % or ! a magic; elsewhere it is an operator or text.
class StatementTracker {
 public:
  [[nodiscard]] bool is_at_start() const { return depth_ == 0 && quote_.empty() && !continues_; }

  void pass(std::string_view line) {
    continues_ = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
      const char letter = line[at];
      if (letter == '\\') {
        continues_ = ++at == line.size();
      } else if (!quote_.empty()) {
        if (!line.substr(at).starts_with(quote_)) continue;
        at += quote_.size() - 1;
        quote_.clear();
      } else if (letter == '#') {
        break;
      } else if (letter == '"' || letter == '\'') {
        quote_.assign(line.substr(at).starts_with(std::string(3, letter)) ? 3 : 1, letter);
        at += quote_.size() - 1;
      } else if (letter == '(' || letter == '[' || letter == '{') {
        ++depth_;
      } else if (depth_ > 0 && (letter == ')' || letter == ']' || letter == '}')) {
        --depth_;
      }
    }
    if (quote_.size() == 1 && !continues_) quote_.clear();
  }

 private:
  std::size_t depth_ = 0;
  std::string quote_;
  bool continues_ = false;
};

bool asks_for_help(std::string_view line) {
  return line.starts_with('?') || (line.ends_with('?') && line.find_first_of(" #'\"") == std::string_view::npos);
}

std::string without_magics(std::string_view cell, std::size_t& magics) {
  StatementTracker tracker;
  std::string code;
  for (std::string& line : parts_of(cell, '\n')) {
    if (line.ends_with('\r')) line.pop_back();
    const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
    const std::string rest = line.substr(indent);
    if (tracker.is_at_start() && (rest.starts_with('%') || rest.starts_with('!') || asks_for_help(rest))) {
      ++magics;
      const std::size_t timed = rest.starts_with("%time ") ? rest.find_first_not_of(' ', 5) : std::string::npos;
      line.resize(indent);
      line += timed != std::string::npos ? rest.substr(timed) : "pass";
    }
    tracker.pass(line);
    code += line + "\n";
  }
  return code;
}

// The words of a cell's first line, if that is a cell magic; the line is then taken off.
std::vector<std::string> take_cell_magic(std::string& source) {
  const std::size_t start = source.find_first_not_of(" \t\r\n");
  if (start == std::string::npos || source.compare(start, 2, "%%") != 0) return {};
  const std::size_t end = std::min(source.find_first_of("\r\n", start), source.size());
  std::vector<std::string> words = parts_of(source.substr(start, end - start));
  std::erase(words, "");
  source.erase(0, end + 1);
  return words;
}

NotebookReader parsed_notebook(std::string_view json) {
  NotebookReader notebook;
  if (!nlohmann::json::sax_parse(json, &notebook) || !notebook.has_cells) {
    throw Failure(Fault::bad_input, Text("노트북이 손상되었거나 Jupyter 형식(nbformat 4)이 아닙니다",
                                         "the notebook is damaged, or is not in Jupyter's format (nbformat 4)"));
  }
  std::size_t code_bytes = 0;
  for (const NotebookCell& cell : notebook.cells) code_bytes += cell.type == "code" ? cell.source.size() : 0;
  require_short_code(code_bytes);
  return notebook;
}

}  // namespace

Extract notebook_code(std::string_view json) {
  NotebookReader notebook = parsed_notebook(json);
  Extract joined_cells{toolchain_called(notebook.language.empty() ? "python" : notebook.language), ""};
  if (joined_cells.toolchain == nullptr) {
    throw Failure(Fault::bad_input,
                  say("semo가 모르는 언어({})의 노트북입니다", "the notebook is in {}, which semo does not know",
                      in_quotes(notebook.language)));
  }
  const bool is_python = joined_cells.toolchain->syntax == Syntax::python;
  std::optional<Extract> written;
  std::size_t cells = 0;
  std::size_t magics = 0;
  for (NotebookCell& cell : notebook.cells) {
    if (cell.type != "code" || cell.source.find_first_not_of(" \t\r\n") == std::string::npos) continue;
    if (const std::vector<std::string> magic = take_cell_magic(cell.source); !magic.empty()) {
      ++magics;
      const Toolchain* toolchain = toolchain_called(extension_of(magic.back()));
      if (is_among(magic[0], "%%writefile %%file") && toolchain != nullptr) {
        written = Extract{toolchain, cell.source};
        written->changes.push_back({"notebook", say("노트북에서 파일({})을 쓰는 셀을 채점했습니다",
                                                    "took the cell that writes {}", in_quotes(magic.back()))});
      }
      if (!is_among(magic[0], "%%time %%timeit %%capture %%prun %%python %%python3")) continue;
    }
    ++cells;
    joined_cells.code += is_python ? without_magics(cell.source, magics) : cell.source + "\n";
  }
  const Tokens tokens(joined_cells.code, joined_cells.toolchain->syntax);
  if (written && !could_be_solution(tokens, "solution")) return *written;
  if (cells == 0) throw Failure(Fault::bad_input, Text("노트북에 코드가 없습니다", "the notebook has no code"));
  Message change =
      say("노트북의 코드 셀 {}개를 차례로 이어 붙였습니다", "joined the notebook's code cells ({})", cells);
  if (magics > 0) change = change + say(". 매직 명령 {}개는 뺐습니다", ", without its magics ({})", magics);
  joined_cells.changes.push_back({"notebook", change});
  return joined_cells;
}

}  // namespace semo::app
