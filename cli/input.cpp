#include "cli/input.hpp"

#include <algorithm>

#include "cli/problems/commands.hpp"
#include "core/text/binary.hpp"
#include "core/text/decoration.hpp"
#include "core/text/failure.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"

namespace semo::app {
namespace {

// No instance has a lower-case extension, so such a word is a file's name even if the file is missing.
bool has_extension(std::string_view word) {
  const std::size_t dot = word.rfind('.');
  if (dot == std::string_view::npos || dot == 0) return false;
  const std::string_view extension = word.substr(dot + 1);
  constexpr std::string_view usual[] = {"txt",    "in",       "csv",    "tsv", "json", "dat", "vax",
                                        "edges",  "edgelist", "g6",     "s6",  "plc",  "pc",  "col",
                                        "dimacs", "smi",      "smiles", "mol", "sdf"};
  return std::find(std::begin(usual), std::end(usual), extension) != std::end(usual);
}

Message instance_name(const std::vector<std::string>& words) {
  if (words.size() == 1 &&
      (has_extension(words[0]) || (words[0].find('.') != std::string::npos && is_file(words[0])))) {
    throw Failure(Fault::bad_input, say("{0}: 파일 이름으로 보입니다. 파일을 읽으려면 -f {1}처럼 쓰세요",
                                        "{0} looks like the name of a file; to read it, write -f {1}",
                                        in_quotes(words[0]), shell_word(words[0])));
  }
  if (words.size() == 1 && is_file(words[0])) {
    return say("인자(같은 이름의 파일을 읽으려면 -f {0})", "arguments (to read the file of that name, write -f {0})",
               shell_word(words[0]));
  }
  return Text("인자", "arguments");
}

Cursor cursor_for(const Request& request) {
  const std::optional<std::string> path = request.text(option::file);
  const std::vector<std::string>& words = request.words;
  if (path && !words.empty()) {
    throw Failure(Fault::bad_input,
                  say("입력이 두 번 주어졌습니다: {}, 그리고 -f. 하나만 주세요",
                      "the instance is given twice, as {} and with -f; give one", in_quotes(words[0])));
  }
  const auto as_asked = [&](std::unique_ptr<Source> source) {
    return request.text(option::graph_input) == "planar_code" ? as_binary(std::move(source)) : std::move(source);
  };
  if (path && *path != "-") return {as_asked(open_file(*path)), verbatim(*path)};
  if (!words.empty() && words != std::vector<std::string>{"-"}) {
    const bool spaced = std::any_of(words.begin(), words.end(),
                                    [](const std::string& word) { return word.find(' ') != std::string::npos; });
    const auto is_line = commands_of(*request.problem).is_line;
    const bool are_lines = is_line != nullptr && words.size() > 1 && std::all_of(words.begin(), words.end(), is_line);
    return {memory_source(joined(words, spaced || are_lines ? "\n" : " ")), instance_name(words)};
  }
  if (is_terminal(Stream::input)) {
    request.note(say("{}\n입력을 마치면 새 줄에서 Ctrl-D를 누르세요. 예: {}",
                     "{}\nThen press Ctrl-D on a new line. For example: {}", request.problem->what_to_type,
                     request.problem->example));
  }
  return {as_asked(open_standard_input()), verbatim("stdin")};
}

}  // namespace

Cursor open_instance(const Request& request) {
  Cursor cursor = cursor_for(request);
  if (const auto vet_words = commands_of(*request.problem).vet_words) vet_words(request.words);
  return cursor;
}

Variant variant_of(const Request& request) {
  return {.case_sensitive = request.has(option::case_sensitive),
          .pairs_only = request.has(option::pairs_only) || request.has(option::kekule),
          .parallel_edges = request.has(option::multi),
          .pi_system = request.has(option::pi),
          .format = request.text(option::graph_input).value_or("")};
}

}  // namespace semo::app
