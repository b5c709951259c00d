#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/check/languages/tokens.hpp"

namespace semo::app {

struct Definition {
  std::size_t name_at;                   ///< the index of its name
  std::vector<std::string_view> owners;  ///< the classes and namespaces around it, outermost first
};

/// Whether the name at `index` is being defined as a function, and not called or declared.
[[nodiscard]] bool is_definition(const Tokens& tokens, std::size_t index);

/// The first few definitions of functions of that name, in any of the languages.
[[nodiscard]] std::vector<Definition> definitions_of(const Tokens& tokens, std::string_view name);

/// The definition that a judge would call. One that plainly has too few parameters is a program's helper.
[[nodiscard]] std::optional<Definition> function_to_call(const Tokens& tokens, std::string_view name,
                                                         std::size_t parameters);

/// Whether the source names any usual way of reading standard input.
[[nodiscard]] bool mentions_input(const Tokens& tokens);

}  // namespace semo::app
