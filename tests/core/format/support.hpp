#pragma once

#include <string>

#include "core/format/format.hpp"
#include "core/text/failure.hpp"

namespace semo::app::format {

inline Format format_of(const std::string& text) {
  Cursor cursor(text);
  return read_format(cursor);
}

/// The English message, or "" if the format is sound.
inline std::string refusal_of(const std::string& text) {
  try {
    static_cast<void>(format_of(text));
    return "";
  } catch (const Failure& failure) {
    return failure.message().ko == failure.message().en ? "no translation" : failure.message().en;
  }
}

inline bool allows(const std::string& format, const std::string& input) {
  return format_of(format).walks->read(input).legal;
}

}  // namespace semo::app::format
