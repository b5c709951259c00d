#pragma once

#include <optional>
#include <string>

#include "core/problems/region/written.hpp"

namespace semo::app {

struct ShapeWord {
  std::string text;
  Place place;
  bool after_comma = false;
};

/// The words that name a shape, over any number of lines. Each bracket is a word of its own, "[" or "]".
class ShapeWords {
 public:
  explicit ShapeWords(const WrittenLines& lines) : lines_(lines) {}

  std::optional<ShapeWord> next();

 private:
  WrittenLines lines_;
  WrittenLine line_;
  std::size_t offset_ = 0;
};

}  // namespace semo::app
