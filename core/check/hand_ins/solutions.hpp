#pragma once

// The code in a file that was handed in. A file that yields none is a `bad_input` Failure that does not name it.

#include <string>
#include <string_view>
#include <vector>

#include "core/check/hand_ins/hand_in.hpp"
#include "core/check/remark.hpp"

namespace semo::app {

struct Extract {
  const Toolchain* toolchain = nullptr;
  std::string code;
  std::vector<Remark> changes{};  ///< how it was taken out of the file
  std::size_t line = 1;           ///< where it begins there
};

/// One, except for Markdown with several solutions. `function` is the one that the judge calls, or empty.
[[nodiscard]] std::vector<Extract> solutions_in(const HandIn& file, std::string_view function);

/// The code cells of a Jupyter notebook, in order, without IPython's own commands.
[[nodiscard]] Extract notebook_code(std::string_view json);
/// Each fenced block that could be a solution. Lines keep their numbers.
[[nodiscard]] std::vector<Extract> markdown_code(std::string_view text, std::string_view function);

/// An `over_limit` Failure if that is more than a source may have.
void require_short_code(std::size_t bytes);

/// Whether it reads input, or defines `main` or the function.
[[nodiscard]] bool could_be_solution(const Tokens& tokens, std::string_view function);

}  // namespace semo::app
