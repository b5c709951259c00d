#include "core/check/hand_ins/kinds.hpp"

#include "core/check/strings.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

constexpr std::pair<FileKind, std::string_view> kind_extensions[] = {
    {FileKind::header, "h hh hpp hxx inc inl ipp tpp"},
    {FileKind::notebook, "ipynb"},
    {FileKind::markdown, "md markdown"},
    {FileKind::zip, "zip"},
    {FileKind::document, "hwp hwpx pdf doc docx ppt pptx xls xlsx odt rtf pages"},
    {FileKind::picture, "png jpg jpeg gif bmp heic webp tif tiff"},
    {FileKind::other_archive, "7z rar egg alz tar gz tgz bz2 xz"},
};

constexpr std::pair<std::string_view, std::string_view> language_aliases[] = {
    {"py", "py3 pyw python3 ipython ipython3"},
    {"cpp", "c++11 c++14 c++17 c++20"},
    {"js", "node nodejs"},
    {"go", "golang"},
    {"cs", "c#"},
};

FileKind kind_by_extension(const std::string& extension) {
  if (toolchain_called(extension) != nullptr) return FileKind::source;
  for (const auto& [kind, extensions] : kind_extensions) {
    if (is_among(extension, extensions)) return kind;
  }
  return FileKind::unknown;
}

// Takes ".py" or ".py (1)" off the end of the name, and returns "py".
std::string take_extension(std::string& name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string::npos) return "";
  const std::string ending = name.substr(dot + 1);
  name.resize(dot);
  return ending.substr(0, ending.find_first_of(" ("));
}

std::string known_extensions() {
  std::vector<std::string> extensions;
  for (const Toolchain& toolchain : all_toolchains()) {
    const std::vector<std::string> own = parts_of(toolchain.extensions);
    if (!own.empty()) extensions.push_back("." + own[0]);
  }
  return joined(extensions, " ") + " .ipynb .md .zip";
}

}  // namespace

std::string extension_of(std::string_view path) {
  std::string name = ascii_lower_case(base_name(path));
  std::string last = take_extension(name);
  std::string inner = last;
  while (inner == "txt" || inner == "text") inner = take_extension(name);
  return kind_by_extension(inner) == FileKind::unknown ? last : inner;
}

FileKind kind_of(std::string_view path) { return kind_by_extension(extension_of(path)); }

const Toolchain* toolchain_called(std::string_view word) {
  std::string name = ascii_lower_case(word);
  if (name.empty()) return nullptr;
  for (const auto& [extension, aliases] : language_aliases) {
    if (is_among(name, aliases)) name = extension;
  }
  for (const Toolchain& toolchain : all_toolchains()) {
    if (toolchain.name == name || is_among(name, toolchain.extensions)) return &toolchain;
  }
  return nullptr;
}

std::size_t most_bytes_of(FileKind kind) {
  switch (kind) {
    case FileKind::source:
    case FileKind::header: return longest_source;
    case FileKind::notebook:
    case FileKind::markdown: return 32 * mebibyte;  // Either may have pictures in it.
    case FileKind::zip: return 512 * mebibyte;
    default: return 0;
  }
}

Message why_unreadable(std::string_view path) {
  const std::string extension = extension_of(path);
  switch (kind_of(path)) {
    case FileKind::header: return Text("헤더 파일만으로는 채점할 수 없습니다", "a header alone cannot be checked");
    case FileKind::document:
      return say("문서(.{})는 읽지 못합니다. 소스 파일이 필요합니다",
                 "a document (.{}) cannot be read; the source file is needed", extension);
    case FileKind::picture:
      return say("그림(.{})은 읽지 못합니다. 소스 파일이 필요합니다",
                 "a picture (.{}) cannot be read; the source file is needed", extension);
    case FileKind::other_archive:
      return say("이 형식(.{})의 압축 파일은 열지 못합니다. 압축을 풀거나 zip으로 묶으세요",
                 "a .{} archive cannot be opened; unpack it, or make it a zip file", extension);
    default: break;
  }
  if (extension == "txt" || extension.empty()) {
    return Text("이름으로 언어를 알 수 없습니다. a.py나 a.py.txt처럼 언어의 확장자를 붙이세요",
                "its name does not say its language; give it the language's extension, as in a.py or a.py.txt");
  }
  return say("확장자로 언어를 알 수 없습니다(아는 확장자: {}). 다른 언어는 '-- 실행할 명령'으로 채점하세요",
             "the extension is none of {}; for another language, write -- and the command that runs it",
             known_extensions());
}

bool is_litter(std::string_view name) {
  return name.starts_with('.') || name.starts_with("~$") || name.ends_with(":Zone.Identifier") ||
         is_among(name, "node_modules __pycache__ __MACOSX venv CMakeFiles Thumbs.db desktop.ini");
}

}  // namespace semo::app
