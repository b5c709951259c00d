#pragma once

#include <string>
#include <string_view>

#include "core/text/message.hpp"

namespace semo::app {

enum class Verdict { accepted, wrong_answer, time_limit, memory_limit, output_limit, runtime_error, compile_error };

/// As JSON has it.
[[nodiscard]] std::string_view name_of(Verdict verdict);
[[nodiscard]] Text wording_of(Verdict verdict);

/// Without the blanks and CRs at the end of each line, and without the line feeds at the very end.
[[nodiscard]] std::string tidied_output(std::string_view output);
/// Requires both tidied. In any order, a repeated or missing line still differs.
[[nodiscard]] bool is_same_answer(std::string_view first, std::string_view second, bool in_any_order);

/// The first line, from 1, in which two texts differ, and each from the first word that differs.
struct Difference {
  std::size_t line = 1;
  std::string first;
  std::string second;
};
[[nodiscard]] Difference first_difference(std::string_view first, std::string_view second);

}  // namespace semo::app
