#pragma once

#include "core/format/reading/draft.hpp"

namespace semo::app::format {

/// A number or a quoted phrase, if one comes next.
[[nodiscard]] std::optional<std::string> read_literal(Line& line);
void append_words(const std::string& phrase, std::vector<std::string>& words);

/// Adds one line of the layout to the model: values, lists and tables, or a function. layout.cpp reads the blocks.
class LineReader {
 public:
  explicit LineReader(Draft& draft) : draft_(draft), model_(draft.model) {}

  void read_values(Line& line, std::size_t block);
  void read_function(Line& line);

  void append(std::size_t block, Node::Kind kind, std::size_t index = 0);
  std::size_t add_block(Block::Kind kind, Place place, std::size_t parent);
  std::size_t add_loop(Block::Kind kind, Formula count, std::size_t parent);

 private:
  std::size_t add_variable(std::string name, Place place, Role role, std::size_t block);
  bool read_item(Line& line, std::size_t block, bool is_first);
  std::vector<std::size_t> read_row(Line& line, std::size_t block, char32_t closing);
  int read_dimensions(Line& line, const std::string& name, Place place, std::size_t block);
  void add_free_lengths(const std::vector<Formula>& counts);

  Draft& draft_;
  Model& model_;
};

}  // namespace semo::app::format
