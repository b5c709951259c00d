#pragma once

#include <vector>

#include "core/check/languages/draft.hpp"

namespace semo::app {

/// Edits that make a source compute in 64 bits where it used fewer, and change nothing else.
struct Widening {
  Draft draft;
  std::size_t line = 0;  ///< if all the edits are in one
};

/// The ways that the language allows, the narrowest first. Any of them may fail to compile.
[[nodiscard]] std::vector<Widening> widenings_of(const Draft& source, std::string_view language,
                                                 std::string_view function);

}  // namespace semo::app
