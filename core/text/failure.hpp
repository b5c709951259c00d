#pragma once

#include <exception>
#include <utility>

#include "core/text/message.hpp"

namespace semo::app {

/// Whose fault a Failure is.
enum class Fault {
  bad_input,    ///< what the user gave
  over_limit,   ///< work or input past a stated limit
  environment,  ///< the machine: a full disk, a missing compiler
  internal,     ///< ours
};

/// Why something could not be done. A front decides how to show it.
class Failure : public std::exception {
 public:
  Failure(Fault kind, Message message) : kind_(kind), message_(std::move(message)) {}

  [[nodiscard]] Fault kind() const { return kind_; }
  [[nodiscard]] const Message& message() const { return message_; }
  [[nodiscard]] const char* what() const noexcept override { return message_.en.c_str(); }

 private:
  Fault kind_;
  Message message_;
};

}  // namespace semo::app
