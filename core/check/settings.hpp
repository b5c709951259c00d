#pragma once

#include <cstdint>
#include <optional>

#include "core/text/message.hpp"

namespace semo::app {

/// What the user asked of `check`.
struct CheckSettings {
  std::optional<double> seconds;        ///< in place of the problem's limit and the language's allowance
  std::optional<std::uint64_t> memory;  ///< likewise
  bool sandbox = false;
  bool sanitize = false;
  std::uint64_t seed = 0;
  unsigned threads = 1;
  Language language = Language::english;
};

}  // namespace semo::app
