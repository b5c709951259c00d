#pragma once

#include <string>
#include <vector>

#include "core/text/message.hpp"

namespace semo::app::format {

struct Guess {
  std::string text;       ///< a format.txt with a ? for every limit
  bool is_found = false;  ///< false if no layout fits all the samples; the text then only shows how to write one
};

/// The simplest layout that fits all the sample inputs, which are UTF-8. Its comments are in `language`.
[[nodiscard]] Guess guess_format(const std::vector<std::string>& samples, Language language);

}  // namespace semo::app::format
