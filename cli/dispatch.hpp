#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/verb.hpp"

namespace semo::app {

/// The command line, sorted but not yet understood.
struct Arguments {
  struct Given {
    std::string name;
    std::string value;
  };

  std::vector<std::string> words;     ///< the verb, the problem and the instance, and any unknown option
  std::vector<std::string> trailing;  ///< after "--"
  std::vector<Given> options;
  std::optional<Message> fault;  ///< why the sorting stopped
};

/// Every option of every verb, each name once.
[[nodiscard]] std::vector<const Option*> all_options();

/// Runs the verb, and turns whatever goes wrong into a message and an exit code.
[[nodiscard]] Exit dispatch(const Arguments& arguments);

}  // namespace semo::app
