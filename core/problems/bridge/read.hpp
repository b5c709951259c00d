#pragma once

#include <string>

#include "cli/request.hpp"
#include "core/text/cursor.hpp"

namespace semo::app::bridge {

inline constexpr Option case_sensitive{
    "case-sensitive", "", {"대문자와 소문자를 다른 글자로 봄", "take r and R for different letters"}};

/// UTF-8 in which each code point is one letter.
struct Instance {
  std::string scroll;
  std::string devil;
  std::string angel;

  bool operator==(const Instance&) const = default;
};

/// No word is empty, and the bridges are equally long. Letters become capitals unless --case-sensitive was given.
[[nodiscard]] Instance read_instance(Cursor& cursor, const Request& request = {});

}  // namespace semo::app::bridge
