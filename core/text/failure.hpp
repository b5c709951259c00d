#pragma once

#include <cstdint>
#include <exception>
#include <optional>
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

/// A place in a text. Both count from 1; columns count characters.
struct Place {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

/// Why something could not be done. A front decides how to show it.
class Failure : public std::exception {
 public:
  Failure(Fault kind, Message message) : kind_(kind), cause_(message), message_(std::move(message)) {}
  /// At a place in the text that `source` names.
  Failure(Fault kind, const Message& source, Place place, Message cause)
      : kind_(kind),
        place_(place),
        cause_(std::move(cause)),
        message_(source + verbatim(":" + std::to_string(place.line) + ":" + std::to_string(place.column) + ": ") +
                 cause_) {}

  [[nodiscard]] Fault kind() const { return kind_; }
  [[nodiscard]] const std::optional<Place>& place() const { return place_; }
  /// Without the place, for a front that points at it.
  [[nodiscard]] const Message& cause() const { return cause_; }
  /// "source:line:column: cause", or the cause alone if there is no place.
  [[nodiscard]] const Message& message() const { return message_; }
  [[nodiscard]] const char* what() const noexcept override { return message_.en.c_str(); }

 private:
  Fault kind_;
  std::optional<Place> place_;
  Message cause_;
  Message message_;
};

}  // namespace semo::app
