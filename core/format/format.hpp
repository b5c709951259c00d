#pragma once

// format.txt: the layout and the limits of a problem's input. docs/format.md describes it.

#include <cstdint>
#include <optional>

#include "core/format/answers.hpp"
#include "core/format/signature.hpp"
#include "core/inputs/draw/chooser.hpp"
#include "core/text/cursor.hpp"

namespace semo::app::format {

struct Format {
  std::optional<inputs::Walks> walks;  ///< none if it has only settings; threads may use them at once
  std::optional<Signature> signature;  ///< none for a program
  AnswerRule answer;
  std::optional<double> seconds;
  std::optional<std::uint64_t> memory;  ///< bytes
};

/// A fault in it is a Failure that names the line and the column.
[[nodiscard]] Format read_format(Cursor& file);

}  // namespace semo::app::format
