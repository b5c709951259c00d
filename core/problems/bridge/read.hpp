#pragma once

#include <string>
#include <vector>

#include "core/problems/host.hpp"
#include "core/text/cursor.hpp"

namespace semo::app::bridge {

/// UTF-8 in which each code point is one letter.
struct Instance {
  std::string scroll;
  std::string devil;
  std::string angel;

  bool operator==(const Instance&) const = default;
};

/// No word is empty, and the bridges are equally long. Letters become capitals unless `case_sensitive`.
[[nodiscard]] Instance read_instance(Cursor& cursor, const Host& host = {}, bool case_sensitive = false);
/// The same, or one for each row of a table.
[[nodiscard]] std::vector<Instance> read_instances(Cursor& cursor, const Host& host = {}, bool case_sensitive = false);

}  // namespace semo::app::bridge
