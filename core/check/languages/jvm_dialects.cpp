#include <map>
#include <optional>

#include "core/check/languages/dialects.hpp"
#include "core/text/unicode.hpp"

namespace semo::app {
namespace {

// The index of the last word of a.b.c, which starts at `first`.
std::size_t end_of_dotted(const Tokens& tokens, std::size_t first) {
  while (tokens[first + 1] == "." && (tokens.is_word(first + 2) || tokens[first + 2] == "*")) first += 2;
  return first;
}

// Returns "" or, if the package must stay because the file imports from itself, its name and a dot.
std::string drop_package(Draft& draft) {
  const Tokens& tokens = draft.tokens;
  const std::size_t keyword = tokens.find("package");
  if (!tokens.is_word(keyword + 1)) return "";
  const std::size_t last = end_of_dotted(tokens, keyword + 1);
  std::string prefix;
  for (std::size_t index = keyword + 1; index <= last; ++index) prefix += tokens[index];
  prefix += '.';
  if (draft.adapting == Adapting::least) return prefix;
  if (holds(tokens.source(), "import static " + prefix) || holds(tokens.source(), "import " + prefix)) return prefix;
  blank_tokens(draft, keyword, tokens[last + 1] == ";" ? last + 1 : last);
  note_change(draft, "package", Text("package 줄을 뺐습니다", "dropped the package line"));
  return "";
}

// An editor leaves them behind, and they name classes in the author's other files.
void drop_unused_imports(Draft& draft) {
  if (draft.adapting == Adapting::least) return;
  const Tokens& tokens = draft.tokens;
  std::map<std::string_view, std::size_t> uses;
  for (const Token& token : tokens.all()) ++uses[token.text];
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const std::size_t first = tokens[index + 1] == "static" ? index + 2 : index + 1;
    if (tokens[index] != "import" || tokens[first] == "java") continue;
    const std::size_t last = end_of_dotted(tokens, first);
    if (tokens.is_word(last) && tokens[last + 1] == ";" && uses[tokens[last]] == 1) {
      blank_tokens(draft, index, last + 1);
      note_change(draft, "imports", Text("쓰지 않는 import를 뺐습니다", "dropped imports that it does not use"));
    }
    index = last;
  }
}

// The name by which the JVM knows the class that holds the entry point.
std::string binary_name(const Draft& draft, std::string_view top_level) {
  std::vector<std::string_view> owners;
  if (draft.function != nullptr) {
    owners = draft.function->owners;
  } else {
    const std::vector<Definition> mains = definitions_of(draft.tokens, "main");
    if (!mains.empty()) owners = mains.front().owners;
    for (const Definition& main : mains) {
      if (main.owners.empty() || main.owners == std::vector{top_level}) owners = main.owners;
    }
    if (!owners.empty() && owners.back() == "Companion") owners.pop_back();
  }
  std::string name;
  for (const std::string_view owner : owners) name.append(name.empty() ? "" : "$").append(owner);
  std::erase(name, '`');
  return name.empty() ? std::string(top_level) : name;
}

}  // namespace

void adapt_java(Draft& draft) {
  const std::string package = drop_package(draft);
  drop_unused_imports(draft);
  const Tokens& tokens = draft.tokens;
  // A class that is not public may be in a file of any name.
  std::optional<std::size_t> modifier;
  for (std::size_t index = 0; index < tokens.size();) {
    if (tokens[index] == "public") modifier = index;
    if (modifier && is_among(tokens[index], "class interface enum record")) {
      blank_tokens(draft, *modifier, *modifier);
      modifier.reset();
      if (tokens[index + 1] != draft.stem) {
        note_change(
            draft, "public_class",
            say("public 클래스({})의 이름이 파일 이름과 달라서 public을 뺐습니다",
                "dropped 'public' from the class {}, which is not named after the file", in_quotes(tokens[index + 1])));
      }
    }
    index = tokens[index] == "{" ? tokens.after_brackets(index) : index + 1;
  }
  draft.reading.owner = package + binary_name(draft, "Main");
}

void adapt_kotlin(Draft& draft) { draft.reading.owner = drop_package(draft) + binary_name(draft, "MainKt"); }

}  // namespace semo::app
