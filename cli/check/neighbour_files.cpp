#include "cli/check/neighbour_files.hpp"

#include "core/check/languages/outline.hpp"
#include "core/text/decoder.hpp"
#include "core/text/failure.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace semo::app {
namespace {

std::optional<std::string> source_text_of(const std::string& path) {
  try {
    std::string bytes = read_file(path, longest_source);
    std::optional<DecodedText> decoded = decode_text(bytes);
    // Python reads a module in the encoding that it declares.
    return decoded && !path.ends_with(".py") ? std::move(decoded->text) : std::move(bytes);
  } catch (const Failure&) {
    return std::nullopt;  // The compiler will say that it is missing.
  }
}

// A classmate's file or a reference. A header is neither, as no judge takes one.
bool could_be_solution(const SourceFile& file, const Submission& submission) {
  const Toolchain* toolchain = toolchain_for(file.name);
  if (toolchain == nullptr) return false;
  const Tokens tokens(file.bytes, toolchain->syntax);
  const std::string_view function = submission.judging->function;
  return mentions_input(tokens) || !definitions_of(tokens, "main").empty() ||
         (!function.empty() && !definitions_of(tokens, function).empty());
}

}  // namespace

std::vector<SourceFile> neighbour_files(const Submission& submission, const Read& order, bool is_untrusted) {
  const std::string folder = submission.name.substr(0, submission.name.rfind('/') + 1).append("./");
  std::vector<SourceFile> files;
  for (const std::string& wanted : order.names) {
    const bool is_pattern = wanted.starts_with("*.");
    for (const std::string& name : is_pattern ? names_in(folder, wanted.substr(1)) : std::vector{wanted}) {
      const std::string path = folder + name;
      if (!is_file(path) || is_same_file(path, submission.name)) continue;
      if (is_untrusted && !lies_within(path, folder)) continue;
      std::optional<std::string> text = source_text_of(path);
      if (!text) continue;
      SourceFile file{name, std::move(*text)};
      if (!is_untrusted || !could_be_solution(file, submission)) files.push_back(std::move(file));
    }
  }
  return files;
}

}  // namespace semo::app
