#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "core/text/comments.hpp"

namespace semo::app::tops {

/// What stood between two numbers.
struct Gap {
  bool line_end = false;
  char32_t delimiter = 0;
  std::optional<Place> empty_field;  ///< a second delimiter on the line of the next number
  std::optional<Place> empty_start;  ///< a delimiter or a tab that begins that line, or follows its label or bracket
  std::optional<Place> second_tab;   ///< on that line
  std::optional<Place> empty_row;    ///< a whole line that holds no more than delimiters
  bool tab = false;
  bool opened = false;         ///< a bracket was opened, though it may be closed again, as in []
  bool left_brackets = false;  ///< one that was open at the number before has been closed
  bool closed = false;
  bool names_n = false;
  bool names_tops = false;
  bool names_result = false;

  /// One character for each way to part two tops.
  [[nodiscard]] char32_t separator() const {
    return line_end ? U'\n' : delimiter != 0 ? delimiter : tab ? U'\t' : U' ';
  }
  /// Nothing but blanks, delimiters, quotes and comments.
  [[nodiscard]] bool is_plain() const { return !opened && !closed && !names_n && !names_tops; }
};

/// Reads all that is not a number: separators, brackets, labels, and the code or headings round a pasted sample.
class GapReader {
 public:
  explicit GapReader(Cursor& cursor) : cursor_(cursor), comments_(cursor) {}

  /// Stops at a digit or at the end of the text, where every bracket must have been closed.
  Gap read();
  [[nodiscard]] bool inside_brackets() const { return !open_.empty(); }
  /// The first line so far that holds only "", which is how a column's empty cell is saved.
  [[nodiscard]] std::optional<Place> empty_cell() const { return empty_cell_; }
  [[nodiscard]] const Comments& comments() const { return comments_; }

 private:
  void skip_zero_fraction();
  void read_bracket(Gap& gap);
  void read_word(Gap& gap);

  Cursor& cursor_;
  Comments comments_;
  std::vector<std::pair<char32_t, Place>> open_;
  std::optional<Place> empty_cell_;
  bool follows_number_ = false;
};

}  // namespace semo::app::tops
