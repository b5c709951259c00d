#include "core/check/causes/recursion.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/check/languages/outline.hpp"

namespace semo::app {
namespace {

using Callees = std::map<std::string_view, std::set<std::string_view>>;

bool starts_function(const Tokens& tokens, std::size_t index) {
  if (!tokens.is_word(index) || is_among(tokens[index], "if for while switch catch")) return false;
  const bool is_lambda = tokens[index + 1] == "=" && ((tokens[index + 2] == "[" && tokens[index + 3] == "&") ||
                                                      (tokens[index + 3] == "=" && tokens[index + 4] == ">"));
  return is_lambda || is_definition(tokens, index);
}

Callees callees_in(const Tokens& tokens) {
  Callees callees;
  for (std::size_t name = 0; name < tokens.size(); ++name) {
    if (!starts_function(tokens, name)) continue;
    std::size_t end = name;
    while (end < tokens.size() && tokens[end] != "{" && tokens[end] != ";") ++end;
    if (tokens[end] == "{") end = tokens.after_brackets(end);
    std::set<std::string_view>& called = callees[tokens[name]];
    for (std::size_t index = name + 1; index < end; ++index) {
      if (!tokens.is_word(index) || tokens[index + 1] != "(") continue;
      // A lambda reaches itself through its first parameter: self(self, …).
      called.insert(tokens[index + 2] == tokens[index] ? tokens[name] : tokens[index]);
    }
  }
  return callees;
}

}  // namespace

bool may_recurse(const Tokens& tokens) {
  constexpr std::size_t most_studied = 20'000;
  if (tokens.size() > most_studied) return true;
  Callees callees = callees_in(tokens);
  // Take away the functions that call none of the others. What is left at the end holds a cycle.
  const auto is_leaf = [&](const auto& function) {
    return std::none_of(function.second.begin(), function.second.end(),
                        [&](std::string_view callee) { return callees.contains(callee); });
  };
  while (std::erase_if(callees, is_leaf) > 0) continue;
  return !callees.empty();
}

}  // namespace semo::app
