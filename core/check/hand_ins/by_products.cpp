#include <map>
#include <set>

#include "core/check/hand_ins/hand_in.hpp"
#include "core/check/hand_ins/solutions.hpp"
#include "core/check/languages/imports.hpp"
#include "core/check/strings.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

constexpr std::string_view output_folders = "build bin obj out target dist debug release x64 x86 gradle";
constexpr std::string_view project_stems =
    "readme license licence makefile cmakelists package package-lock cargo pom gradlew requirements input output";
constexpr std::string_view project_extensions =
    "sln slnx vcxproj filters user csproj iml gradle kts dev layout cbp depend mod sum toml lock in out ans";
constexpr std::string_view compiled_extensions = "exe o obj pdb ilk pyc jar dll bak";

std::string stem_before_dots(std::string_view path) {
  const std::string_view name = base_name(path);
  return ascii_lower_case(name.substr(0, name.find_first_of(".~")));
}

// The folder above the first of `names` in the path. The part that the user typed does not count.
std::optional<std::string> folder_above(const HandIn& file, std::string_view names) {
  for (std::size_t start = file.root_size, end = 0; (end = file.name.find('/', start)) != std::string::npos;
       start = end + 1) {
    const std::string part = ascii_lower_case(file.name.substr(start, end - start));
    if (!part.empty() && (is_among(part, names) || part.starts_with("cmake-build-"))) return file.name.substr(0, start);
  }
  return std::nullopt;
}

// The files that hold code, for questions such as "is there one below this folder?".
class CodeIndex {
 public:
  explicit CodeIndex(const std::vector<HandIn>& files) {
    for (const HandIn& file : files) {
      const FileKind kind = kind_of(file.name);
      const bool is_write_up = kind == FileKind::markdown && stem_before_dots(file.name) != "readme";
      if (kind != FileKind::source && kind != FileKind::notebook && !is_write_up) continue;
      if (folder_above(file, "obj")) continue;
      paths_.insert(file.name);
      stems_.insert(std::string(folder_name(file.name)) + stem_before_dots(file.name));
      if (extension_of(file.name) == "java") java_folders_.emplace(folder_name(file.name));
    }
  }

  [[nodiscard]] bool has_any_below(std::string_view folder) const {
    const auto first = paths_.lower_bound(std::string(folder));
    return first != paths_.end() && first->starts_with(folder);
  }
  [[nodiscard]] bool has_source_of(std::string_view path) const {
    const std::string folder(folder_name(path));
    return path.ends_with(".class") ? java_folders_.contains(folder) : stems_.contains(folder + stem_before_dots(path));
  }

 private:
  std::set<std::string> paths_;
  std::set<std::string> stems_;
  std::set<std::string> java_folders_;
};

std::optional<Text> by_product_label(const HandIn& file, const CodeIndex& code) {
  constexpr Text build_output{"빌드 결과물", "build output"};
  const FileKind kind = kind_of(file.name);
  const std::string_view folder = folder_name(file.name);
  if (kind == FileKind::header && code.has_any_below(folder_above(file, "include").value_or(std::string(folder))))
    return Text("헤더 파일", "a header");
  if (kind == FileKind::source || kind == FileKind::unknown) {
    // A student may be called Bin, so a source is taken for output only where .NET writes its own.
    const std::optional<std::string> project = folder_above(file, kind == FileKind::source ? "obj" : output_folders);
    if (project && code.has_any_below(*project)) return build_output;
  }
  std::string stem = stem_before_dots(file.name);
  const std::string extension = extension_of(file.name);
  if (kind == FileKind::unknown) {
    if (stem == "a" && is_among(extension, "out exe") && code.has_any_below(folder)) return build_output;
    if (extension == "bak" || extension.ends_with('~')) {
      if (code.has_source_of(file.name)) return Text("편집기가 남긴 사본", "an editor's backup");
    } else if (extension.empty() || extension == "class" || is_among(extension, compiled_extensions)) {
      if (code.has_source_of(file.name)) return build_output;
    }
  }
  stem.resize(stem.find_last_not_of("0123456789_") + 1);  // input1.txt
  const bool is_project_file = kind == FileKind::unknown
                                   ? (!stem.empty() && is_among(stem, project_stems)) ||
                                         (!extension.empty() && is_among(extension, project_extensions))
                                   : kind == FileKind::markdown && stem == "readme";
  if (is_project_file && code.has_any_below(folder_above(file, "test tests").value_or(std::string(folder))))
    return Text("소스에 딸린 파일", "a file of the project");
  return std::nullopt;
}

// The files that a source imports, and the names that it may take from others of its folder, if they are `offered`.
std::set<std::string> names_used_by(const HandIn& file, const std::set<std::string>& offered) {
  const Toolchain& toolchain = *toolchain_called(extension_of(file.name));
  const Tokens tokens(file.bytes, toolchain.syntax);
  std::set<std::string> used;
  for (const Import& import : imports_of(tokens, toolchain)) {
    for (const std::string& path : import.files) used.insert(path.substr(path.starts_with("./") ? 2 : 0));
  }
  if (!toolchain.shares_names) return used;
  const std::set<std::string> own = top_level_names(tokens);
  for (const Token& token : tokens.all()) {
    if (std::string word(token.text); offered.contains(word) && !own.contains(word)) used.insert(std::move(word));
  }
  return used;
}

// A source that could not be a solution by itself, and that another of its folder uses.
void leave_out_helpers(const std::vector<HandIn*>& sources) {
  constexpr std::size_t most_offered = 10'000;
  std::set<std::string> offered;
  std::multimap<std::string, HandIn*> helpers;
  for (HandIn* file : sources) {
    const Toolchain& toolchain = *toolchain_called(extension_of(file->name));
    const Tokens tokens(file->bytes, toolchain.syntax);
    if (file->was_typed() || helpers.size() > most_offered || could_be_solution(tokens, "solution")) continue;
    std::set<std::string> names = toolchain.shares_names ? top_level_names(tokens) : std::set<std::string>();
    names.emplace(base_name(file->name));
    for (const std::string& name : names) helpers.emplace(name, file);
    offered.merge(names);
  }
  for (const HandIn* user : sources) {
    if (helpers.empty()) return;
    for (const std::string& name : names_used_by(*user, offered)) {
      for (auto [helper, end] = helpers.equal_range(name); helper != end; ++helper) {
        // a.py may import a standard module of its own name.
        if (helper->second != user)
          helper->second->left_out = Text("다른 소스가 가져다 쓰는 파일", "a part of another source");
      }
    }
  }
}

}  // namespace

void leave_out_by_products(std::vector<HandIn>& files) {
  const CodeIndex code(files);
  std::map<std::string_view, std::vector<HandIn*>> sources_by_folder;
  for (HandIn& file : files) {
    if (file.left_out) continue;
    if (const std::optional<Text> label = by_product_label(file, code)) file.left_out = *label;
    if (!file.fault && !file.left_out && kind_of(file.name) == FileKind::source)
      sources_by_folder[folder_name(file.name)].push_back(&file);
  }
  for (const auto& [folder, sources] : sources_by_folder) {
    if (sources.size() > 1) leave_out_helpers(sources);
  }
}

}  // namespace semo::app
