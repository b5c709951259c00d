#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/problems/admission.hpp"
#include "core/text/cursor.hpp"

namespace semo::app::bridge {

/// The letters of one line, and where blanks or delimiters part them into words.
struct Line {
  struct Word {
    Place place;
    std::size_t offset = 0;           ///< in `letters`
    std::optional<std::size_t> role;  ///< what a label before it says: 0 the scroll, 1 and 2 the bridges
  };

  std::string letters;
  std::vector<Word> words;     ///< only the first few: an instance has three
  bool spaced_letters = true;  ///< every word is a single letter

  [[nodiscard]] std::string_view word(std::size_t index) const;
};

/// Up to `most` lines that hold letters, leaving out comments, headings, labels and a pasted answer.
[[nodiscard]] std::vector<Line> read_lines(Cursor& cursor, std::size_t most, InputAllowance& allowance);

}  // namespace semo::app::bridge
