#include "core/check/causes/causes.hpp"

namespace semo::app {
namespace {

// A cause that could set off another comes before it: a kept line end makes an index stray.
constexpr Cause cause_table[] = {
    {"curly_quotes", "compile_error", curly_quotes},
    {"invisible_character", "compile_error", invisible_character},
    {"scanf_s", "compile_error", visual_studio_function},
    {"hard_coded_input_file", "wrong_answer runtime_error time_limit memory_limit output_limit", hard_coded_input_file},
    {"void_main", "compile_error runtime_error", void_main},
    {"defined_twice", "compile_error wrong_answer runtime_error time_limit", defined_twice},
    {"print_for_return", "wrong_answer runtime_error", print_for_return},
    {"", "wrong_answer time_limit", modelled_mistake},
    {"unstripped_line_end", "wrong_answer runtime_error", unstripped_line_end},
    {"extra_output", "wrong_answer", extra_output},
    {"recursion_limit", "wrong_answer runtime_error", recursion_limit},
    {"state_between_cases", "wrong_answer", state_between_cases},
    {"array_overrun", "wrong_answer runtime_error output_limit", array_overrun},
    {"stack_overflow", "runtime_error", stack_overflow},
    {"integer_overflow", "wrong_answer runtime_error", integer_overflow},
    {"quadratic_growth", "time_limit", quadratic_growth},
    {"array_overrun", "accepted", harmless_overrun},
    {"large_stack", "accepted", large_stack},
};

}  // namespace

std::span<const Cause> all_causes() { return cause_table; }

Task<std::optional<Remark>> diagnose(Inquiry& inquiry) {
  for (const Cause& cause : cause_table) {
    if (!is_among(name_of(inquiry.verdict()), cause.verdicts)) continue;
    std::optional<Advice> advice = co_await cause.look_for(inquiry);
    if (!advice) continue;
    Remark remark{advice->name.empty() ? cause.name : advice->name, std::move(advice->text)};
    if (inquiry.verdict() != Verdict::accepted) co_return remark;
    inquiry.warnings.push_back(std::move(remark));
  }
  co_return std::nullopt;
}

}  // namespace semo::app
