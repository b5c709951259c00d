#pragma once

#include <string>
#include <string_view>

#include "cli/request.hpp"

namespace semo::app {

/// "semo WORDS", for the user to run next. It keeps the request's --lang, so that it answers in the same language.
[[nodiscard]] std::string suggested(const Request& request, std::string_view words);

}  // namespace semo::app
