#include "core/check/steps/neighbours.hpp"

#include <algorithm>

#include "core/check/languages/imports.hpp"
#include "core/check/strings.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

constexpr std::size_t most_neighbours = 200;

// `path`, which is relative to the file `from`, with ".." only at its start.
std::string resolved_from(std::string_view from, std::string_view path) {
  std::vector<std::string> parts = parts_of(from, '/');
  parts.pop_back();
  for (std::string& part : parts_of(path, '/')) {
    if (part == ".." && !parts.empty() && parts.back() != "..") {
      parts.pop_back();
    } else if (!part.empty() && part != ".") {
      parts.push_back(std::move(part));
    }
  }
  return joined(parts, "/");
}

// A copy cannot lie above the folder of the build, so "../a.h" is kept as "__/a.h".
std::string name_of_copy(const std::string& name) { return with_all_replaced(name, "../", "__/"); }

// Points the file's paths that lead above the solution's folder at the copies.
std::string with_paths_to_copies(const SourceFile& file, const Toolchain& toolchain) {
  const Tokens tokens(file.bytes, toolchain.syntax);
  std::string text;
  std::size_t done = 0;
  for (const Import& import : imports_of(tokens, toolchain)) {
    const std::string target = resolved_from(file.name, import.written);
    if (import.written.empty() || !target.starts_with("../")) continue;
    const auto start = static_cast<std::size_t>(import.written.data() - file.bytes.data());
    text.append(file.bytes, done, start - done).append("./");
    for (const char letter : file.name) text += letter == '/' ? "../" : "";
    text += name_of_copy(target);
    done = start + import.written.size();
  }
  return text.append(file.bytes, done);
}

Read imports_not_asked_for(const SourceFile& file, const Toolchain& toolchain, std::set<std::string>& asked) {
  const Tokens tokens(file.bytes, toolchain.syntax);
  Read order;
  for (const Import& import : imports_of(tokens, toolchain)) {
    for (const std::string& path : import.files) {
      if (path.starts_with('/')) continue;
      // A Python module's imports start from the main file, unless they are relative.
      for (const std::string& name : {resolved_from(file.name, path), resolved_from("main", path)}) {
        if (asked.insert(name).second) order.names.push_back(name);
      }
    }
  }
  return order;
}

// Moves to `files` each of `others` that defines a name which `files[user]` uses, and none that they have already.
void take_files_that_define(std::vector<SourceFile>& files, std::size_t user, std::vector<SourceFile>& others,
                            const Toolchain& toolchain) {
  const Tokens tokens(files[user].bytes, toolchain.syntax);
  std::set<std::string> used;
  for (const Token& token : tokens.all()) used.emplace(token.text);
  std::set<std::string> defined;
  for (const SourceFile& file : files) defined.merge(top_level_names(Tokens(file.bytes, toolchain.syntax)));
  std::erase_if(others, [&](const SourceFile& other) {
    std::set<std::string> names = top_level_names(Tokens(other.bytes, toolchain.syntax));
    const auto meets = [&](const std::set<std::string>& set) {
      return std::any_of(names.begin(), names.end(), [&](const std::string& name) { return set.contains(name); });
    };
    // Such a name would pass for a flag, or take the place of a file of ours.
    if (other.name.starts_with('-') || other.name.starts_with('@') || other.name == files[0].name ||
        other.name == toolchain.caller)
      return true;
    if (!meets(used) || meets(defined)) return false;
    defined.merge(names);
    files.push_back(other);
    return true;
  });
}

void attach_neighbours(Reading& reading, const std::vector<SourceFile>& files, const Toolchain& toolchain) {
  reading.text = with_paths_to_copies(files[0], toolchain);
  std::vector<std::string> names;
  bool has_es_module = false;
  for (std::size_t index = 1; index < files.size(); ++index) {
    const SourceFile& file = files[index];
    names.push_back(file.name);
    reading.neighbours.push_back({name_of_copy(file.name), with_paths_to_copies(file, toolchain)});
    has_es_module |= file.name.ends_with(".js") && is_es_module(Tokens(file.bytes, toolchain.syntax));
  }
  if (has_es_module) reading.neighbours.push_back({"package.json", R"({"type": "module"})"});
  reading.changes.push_back(
      {"neighbours", say("옆에 있는 파일도 함께 썼습니다({}). 채점 사이트에는 파일 하나만 낼 수 있습니다",
                         "used the files beside it ({}); a judge takes only one file", joined(names))});
}

}  // namespace

Task<Reading> with_neighbours(Machine& machine, Reading reading, const Toolchain& toolchain) {
  std::vector<SourceFile> files;
  files.push_back({reading.name, reading.text});
  std::set<std::string> asked;
  asked.insert(reading.name);
  asked.emplace(toolchain.caller);
  std::vector<SourceFile> same_language;
  if (toolchain.shares_names) {
    Read order;
    order.names.push_back(formatted("*.{}", toolchain.extensions));
    same_language = co_await machine.read(order);
  }
  for (std::size_t index = 0; index < files.size() && files.size() <= most_neighbours; ++index) {
    if (toolchain.shares_names) take_files_that_define(files, index, same_language, toolchain);
    const Read order = imports_not_asked_for(files[index], toolchain, asked);
    if (order.names.empty()) continue;
    const std::vector<SourceFile> found = co_await machine.read(order);
    files.insert(files.end(), found.begin(), found.end());
  }
  if (files.size() > 1) attach_neighbours(reading, files, toolchain);
  co_return reading;
}

}  // namespace semo::app
