#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace semo::app {

/// What an output holds besides the right answer.
struct Chatter {
  std::string first;        ///< the first piece of it
  bool is_foreign = false;  ///< it has a character that no answer has, so it cannot be an attempt at one
};

/// Nothing unless `got` holds all of `expected` and more, and nothing after it could be taken for an answer.
/// Both are tidied. `answers` is a text with every character that right answers are known to have.
[[nodiscard]] std::optional<Chatter> chatter_in(std::string_view got, std::string_view expected,
                                                std::string_view answers, bool in_any_order);

}  // namespace semo::app
