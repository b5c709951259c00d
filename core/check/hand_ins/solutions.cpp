#include "core/check/hand_ins/solutions.hpp"

#include "core/check/languages/outline.hpp"
#include "core/text/decoder.hpp"
#include "core/text/unicode.hpp"

namespace semo::app {
namespace {

// A Failure for an empty file, and for a document or a program under a source's name.
std::string handed_text(const std::string& bytes) {
  std::optional<DecodedText> decoded = decode_text(bytes);
  std::string text = decoded ? std::move(decoded->text) : to_utf8(to_characters(bytes));
  if (text.find_first_not_of(" \t\r\n") == std::string::npos)
    throw Failure(Fault::bad_input, Text("파일이 비어 있습니다", "the file is empty"));
  if (holds(text, std::string_view("\0\0", 2)) || text.starts_with("{\\rtf") || text.starts_with("%PDF-")) {
    throw Failure(Fault::bad_input,
                  Text("일반 텍스트가 아닙니다. 손상되었거나, 다른 형식의 파일에서 이름만 바꾼 것입니다",
                       "it is not plain text: it is damaged, or another kind of file renamed"));
  }
  return text;
}

}  // namespace

std::vector<Extract> solutions_in(const HandIn& file, std::string_view function) {
  if (file.fault) throw Failure(*file.fault);
  switch (kind_of(file.name)) {
    case FileKind::notebook: return {notebook_code(handed_text(file.bytes))};
    case FileKind::markdown: return markdown_code(handed_text(file.bytes), function);
    case FileKind::source:
      // Whoever names a source wants the compiler's word on it, whatever it holds.
      if (!file.was_typed()) static_cast<void>(handed_text(file.bytes));
      return {{toolchain_called(extension_of(file.name)), file.bytes}};
    default: throw Failure(Fault::bad_input, why_unreadable(file.name));
  }
}

void require_short_code(std::size_t bytes) {
  if (bytes <= longest_source) return;
  throw Failure(Fault::over_limit, say("코드가 한도인 {}보다 깁니다", "its code is longer than the limit of {}",
                                       byte_size(static_cast<double>(longest_source))));
}

bool could_be_solution(const Tokens& tokens, std::string_view function) {
  return mentions_input(tokens) || !definitions_of(tokens, "main").empty() || !definitions_of(tokens, "Main").empty() ||
         (!function.empty() && !definitions_of(tokens, function).empty());
}

}  // namespace semo::app
