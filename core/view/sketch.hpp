#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/view/role.hpp"

namespace semo::app {

/// A picture in characters, which grows as it is written on. Its lines and marks are ASCII, because box lines and
/// triangles have no fixed width in Korean terminals.
class Sketch {
 public:
  /// A wide character takes two columns. `role` gives the background, or for `ink` and `faint` the letters' shade.
  void write(std::size_t row, std::size_t column, std::string_view text, Role role = Role::ink);
  void put(std::size_t row, std::size_t column, char mark, Role role = Role::ink);
  /// Part of an area: a blank in the role's colour or, where there is no colour, `texture`.
  void shade(std::size_t row, std::size_t column, char texture, Role role);
  void paste(std::size_t row, std::size_t column, const Sketch& other);

  [[nodiscard]] bool is_blank(std::size_t row, std::size_t column) const;
  [[nodiscard]] std::size_t rows() const { return rows_.size(); }
  [[nodiscard]] std::size_t columns() const;
  /// Every row ends in a line feed, and none in a blank.
  [[nodiscard]] std::string text(bool colour) const;

 private:
  struct Mark {
    char32_t character = ' ';  // 0 in the second column of a wide one
    Role role = Role::ink;
    bool is_texture = false;
  };

  Mark& at(std::size_t row, std::size_t column);

  std::vector<std::vector<Mark>> rows_;
};

}  // namespace semo::app
