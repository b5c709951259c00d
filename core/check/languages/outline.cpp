#include "core/check/languages/outline.hpp"

#include <algorithm>

namespace semo::app {
namespace {

// int f(…) {, perhaps with const, noexcept, throws E or -> T before the brace; or int f(…) =>.
bool has_body(const Tokens& tokens, std::size_t index) {
  if (tokens[index + 1] != "(" || is_among(tokens[index - 1], "if while for in match switch return = ! . ( ,")) {
    return false;
  }
  const std::size_t after = tokens.after_brackets(index + 1);
  return is_among(tokens[after], "{ const noexcept throws") ||
         (is_among(tokens[after], "- =") && tokens[after + 1] == ">");
}

// f = (…) =>, f = n =>, f = function, f = lambda
bool is_assigned_function(const Tokens& tokens, std::size_t index) {
  if (tokens[index + 1] != "=") return false;
  const std::size_t after = tokens[index + 2] == "(" ? tokens.after_brackets(index + 2) : index + 3;
  return is_among(tokens[index + 2], "function lambda") || (tokens[after] == "=" && tokens[after + 1] == ">");
}

std::size_t parameters_up_to_two(const Tokens& tokens, std::size_t index) {
  if (tokens[index + 1] == "=" && tokens[index + 3] == "=") return 1;  // f = n => …
  if (tokens[index - 1] == "def" && tokens[index + 1] != "(") {        // Ruby needs no brackets.
    if (!tokens.is_word(index + 1) || tokens.starts_line(index + 1)) return 0;
    return tokens[index + 2] == "," ? 2 : 1;
  }
  while (index < tokens.size() && !is_among(tokens[index], "( lambda")) ++index;
  const std::string_view end = tokens[index] == "lambda" ? ":" : ")";
  if (tokens[index + 1] == end || (tokens[index + 1] == "void" && tokens[index + 2] == end)) return 0;
  while (index < tokens.size() && tokens[index] != end && tokens[index] != ",") ++index;
  return tokens[index] == "," ? 2 : 1;
}

}  // namespace

bool is_definition(const Tokens& tokens, std::size_t index) {
  return is_among(tokens[index - 1], "def function fun func fn") || has_body(tokens, index) ||
         is_assigned_function(tokens, index);
}

std::vector<Definition> definitions_of(const Tokens& tokens, std::string_view name) {
  constexpr std::size_t enough = 16;
  std::vector<Definition> found;
  std::vector<std::string_view> scopes;  // One for each open brace; empty unless it is a class's.
  std::string_view coming;
  for (std::size_t index = 0; index < tokens.size() && found.size() < enough; ++index) {
    const std::string_view text = tokens[index];
    if (is_among(text, "class struct object interface enum namespace") && tokens[index - 1] != ".") {
      if (tokens.is_word(index + 1)) coming = tokens[index + 1];
      if (tokens[index - 1] == "companion" && tokens[index + 1] == "{") coming = "Companion";
    } else if (is_among(text, "{ } ; fun")) {
      if (text == "{") scopes.push_back(coming);
      if (text == "}" && !scopes.empty()) scopes.pop_back();
      coming = {};
    } else if (text == name && is_definition(tokens, index)) {
      Definition& definition = found.emplace_back(Definition{index, scopes});
      std::erase(definition.owners, std::string_view());
      const bool qualified = tokens[index - 1] == ":" && tokens[index - 2] == ":" && tokens.is_word(index - 3);
      if (qualified) definition.owners.push_back(tokens[index - 3]);
    }
  }
  return found;
}

// Of several, the judge would call the one in the class that it names.
std::optional<Definition> function_to_call(const Tokens& tokens, std::string_view name, std::size_t parameters) {
  std::vector<Definition> found = name.empty() ? std::vector<Definition>{} : definitions_of(tokens, name);
  std::erase_if(found, [&](const Definition& definition) {
    return parameters_up_to_two(tokens, definition.name_at) < std::min<std::size_t>(parameters, 2);
  });
  for (const Definition& definition : found) {
    if (!definition.owners.empty() && definition.owners.back() == "Solution") return definition;
  }
  return found.empty() ? std::nullopt : std::optional(found.front());
}

bool mentions_input(const Tokens& tokens) {
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const std::string_view text = tokens[index];
    if (is_among(text, "stdin Stdin cin scanf getchar getline Scan Scanf Scanln readLine readln readFileSync") ||
        is_among(text, "ReadLine OpenStandardInput STDIN $stdin gets") ||
        (is_among(text, "input open read") && tokens[index + 1] == "(") ||
        (text == "System" && is_among(tokens[index + 2], "in `in`"))) {
      return true;
    }
  }
  return false;
}

}  // namespace semo::app
