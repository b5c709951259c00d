#pragma once

#include <stdexcept>
#include <string>

namespace semo {

/// The one exception that the library throws.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    invalid_argument,  ///< The instance or the modulus makes no sense.
    over_limit,        ///< The work would not fit in `Options::max_memory`, or passes a stated limit.
    cancelled,         ///< `Options::progress` returned false.
    internal,          ///< A fault of semo or of the machine, such as a count that fails its own check.
  };

  Error(Kind kind, const std::string& what) : std::runtime_error(what), kind_(kind) {}

  [[nodiscard]] Kind kind() const noexcept { return kind_; }

 private:
  Kind kind_;
};

}  // namespace semo
