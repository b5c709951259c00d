#include "cli/suggested.hpp"

#include <algorithm>

namespace semo::app {

std::string suggested(const Request& request, std::string_view words) {
  std::string command = "semo " + std::string(words);
  if (!request.has(option::lang) || words.find("--lang ") != std::string_view::npos) return command;
  // What follows "--" is another program's.
  const std::size_t end = std::min(command.find(" -- "), command.size());
  return command.insert(end, request.language == Language::korean ? " --lang ko" : " --lang en");
}

}  // namespace semo::app
