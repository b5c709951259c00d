#pragma once

// The values that go to a caller and come back. They are tokens, each followed by one space, so that any language
// reads and writes them in a few lines:
//
//   -5   0.25   true      an integer; a real, which as an argument always has a point; a boolean
//   x6869                 a string: its UTF-8 in hexadecimal
//   [2 7 8                a list: its length, then its items
//   ?4e6f6e65             in a result, anything else, as its language prints it
//
// The arguments are one list, in a file of the folder where the caller starts: descriptor 0 is left to any code of the
// solution's own that reads the input. The result goes to descriptor 3.

#include <string>
#include <string_view>

#include "core/format/signature.hpp"

namespace semo::app {

inline constexpr std::string_view arguments_name = "semo_arguments";

/// `input` has a JSON value for each parameter. A list of values may also be a line without brackets.
[[nodiscard]] std::string encoded_arguments(std::string_view input, const format::Signature& signature);

/// The lengths of the lists in a JSON value, and nothing of their contents. They follow the arguments of a C function
/// that returns an array.
[[nodiscard]] std::string encoded_lengths(std::string_view json);

/// As JSON, with a whole real as an integer. What is no value is returned as it is.
[[nodiscard]] std::string decoded_result(std::string_view tokens);

}  // namespace semo::app
