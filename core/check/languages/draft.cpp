#include "core/check/languages/draft.hpp"

#include <algorithm>

namespace semo::app {

void replace_token(Draft& draft, std::size_t index, std::string_view replacement) {
  draft.edits.push_back({draft.tokens.offset(index), draft.tokens[index].size(), std::string(replacement)});
}

void blank_tokens(Draft& draft, std::size_t first, std::size_t last) {
  for (; first <= last; ++first) {
    std::string blanks(draft.tokens[first]);
    for (char& byte : blanks) byte = byte == '\n' ? '\n' : ' ';
    replace_token(draft, first, blanks);
  }
}

void note_change(Draft& draft, std::string_view name, const Message& text) {
  std::vector<Remark>& changes = draft.reading.changes;
  if (changes.empty() || changes.back().name != name) changes.push_back({name, text});
}

std::string edited_source(Draft& draft) {
  const std::string_view source = draft.tokens.source();
  std::stable_sort(draft.edits.begin(), draft.edits.end(),
                   [](const Edit& first, const Edit& second) { return first.offset < second.offset; });
  std::string text;
  std::size_t done = 0;
  for (const Edit& edit : draft.edits) {
    if (edit.offset < done) continue;
    text.append(source.substr(done, edit.offset - done)).append(edit.replacement);
    done = edit.offset + edit.length;
  }
  return text.append(source.substr(done));
}

}  // namespace semo::app
