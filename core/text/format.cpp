#define FMT_HEADER_ONLY
#include "core/text/format.hpp"

#include <fmt/format.h>

namespace semo::app {

std::string format_with(std::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

}  // namespace semo::app
