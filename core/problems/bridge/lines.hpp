#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/problems/admission.hpp"
#include "core/text/comments.hpp"
#include "core/text/header.hpp"

namespace semo::app::bridge {

inline constexpr csv::Column role_columns[] = {
    {"scroll magicscroll 두루마리 마법의두루마리"},
    {"devil devils devilbridge devilsbridge 악마 악마의돌다리 악마돌다리 악마의다리 악마다리"},
    {"angel angels angelbridge angelsbridge 천사 천사의돌다리 천사돌다리 천사의다리 천사다리"}};

/// The letters of one line, and where blanks or delimiters part them into words.
struct Line {
  struct Word {
    Place place;
    std::size_t offset = 0;           ///< in `letters`
    std::optional<std::size_t> role;  ///< what a label before it says: 0 the scroll, 1 and 2 the bridges
  };

  std::string letters;
  std::vector<Word> words;          ///< only the first few: an instance has three
  std::size_t long_words = 0;       ///< those of more than one letter
  bool in_cells = false;            ///< delimiters or tabs part its words
  std::size_t margin = 0;           ///< empty cells before the first word
  std::optional<Place> empty_cell;  ///< between two words

  [[nodiscard]] std::string_view word(std::size_t index) const;
};

/// Up to `most` lines that hold letters, leaving out comments, headings, labels and a pasted answer.
[[nodiscard]] std::vector<Line> read_lines(Cursor& cursor, Comments& comments, std::size_t most,
                                           InputAllowance& allowance);

}  // namespace semo::app::bridge
