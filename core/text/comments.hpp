#pragma once

// Comments, and the spreadsheet error values that look like them.

#include <optional>
#include <string>

#include "core/text/cursor.hpp"

namespace semo::app {

/// Whether a line's text from a '#' on begins with a spreadsheet's error value in any language, such as #N/A or #WERT!,
/// or with the #### of a cell that is too narrow. `starts_line` says that no value stands before it.
[[nodiscard]] bool starts_with_error_value(std::u32string_view text, bool starts_line);
[[noreturn]] void refuse_error_value(const Cursor& cursor, Place place);

/// Passes a line that only says how the rest is written, but not its end: a Markdown fence, or Excel's "sep=;".
/// False if the cursor is not at the start of one.
bool skip_format_line(Cursor& cursor);

/// Passes the comments of one text.
class Comments {
 public:
  explicit Comments(Cursor& cursor) : cursor_(cursor) {}

  /// Passes a comment that begins with # or //, but not the end of its line, and returns how it begins. Nothing if
  /// there is none. An error value is a Failure.
  std::optional<std::u32string> skip();
  /// A line of only #### with no comment beside it may be a rule or a column's cell. This refuses the first one, for a
  /// reader that would not notice a lost value otherwise.
  void refuse_lone_hashes(std::uint64_t from_line = 1) const;

 private:
  Cursor& cursor_;
  std::optional<Place> lone_hashes_;
  std::optional<std::uint64_t> last_comment_line_;
};

}  // namespace semo::app
