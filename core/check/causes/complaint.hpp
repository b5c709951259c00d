#pragma once

// What a runtime or a sanitizer wrote about a fault. Pure functions.

#include <string>
#include <string_view>
#include <vector>

namespace semo::app {

struct Complaint {
  enum class Kind { index, overflow, recursion_limit, stack };

  Kind kind;
  std::size_t line = 0;  ///< of the user's file; 0 if it names none
  std::string words{};   ///< its own, on one line; may be empty
  std::string array{};   ///< the name of the array that was overrun, if it says
};

/// Of a run that crashed. `language` is a toolchain's name, and `file` is the source's name as `errors` have it.
[[nodiscard]] std::vector<Complaint> runtime_complaints(std::string_view language, std::string_view errors,
                                                        std::string_view file);

/// Of a run under the sanitizers, in the order in which the faults happened.
[[nodiscard]] std::vector<Complaint> sanitizer_complaints(std::string_view errors, std::string_view file);

/// The first of that kind; null if there is none.
[[nodiscard]] const Complaint* first_of(const std::vector<Complaint>& complaints, Complaint::Kind kind);

}  // namespace semo::app
