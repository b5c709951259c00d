#pragma once

// Why a solution fails. A cause is named only on evidence: a rerun, a runtime's own report, or the outputs. To name a
// wrong one is worse than to name none. docs/causes.md lists them.

#include <span>

#include "core/check/causes/inquiry.hpp"

namespace semo::app {

struct Advice {
  Message text;
  std::string_view name{};  ///< empty for that of its row in the table
};

/// What a search for one cause gives: nothing, unless the evidence is there.
using Suspicion = Task<std::optional<Advice>>;

struct Cause {
  std::string_view name;      ///< empty where the problem names its own mistakes
  std::string_view verdicts;  ///< those that it can explain, parted by spaces
  Suspicion (*look_for)(Inquiry& inquiry);
};

/// In the order in which they are tried.
[[nodiscard]] std::span<const Cause> all_causes();

/// The first cause of a rejection for which there is evidence. For an acceptance there is none, but there may be
/// warnings; they go to `inquiry.warnings`.
Task<std::optional<Remark>> diagnose(Inquiry& inquiry);

// source.cpp: how the file was saved or set up.
Suspicion curly_quotes(Inquiry& inquiry);
Suspicion invisible_character(Inquiry& inquiry);
Suspicion visual_studio_function(Inquiry& inquiry);
Suspicion void_main(Inquiry& inquiry);
Suspicion defined_twice(Inquiry& inquiry);
// input_file.cpp, line_end.cpp: how it reads.
Suspicion hard_coded_input_file(Inquiry& inquiry);
Suspicion unstripped_line_end(Inquiry& inquiry);
// outputs.cpp: how it answers.
Suspicion print_for_return(Inquiry& inquiry);
Suspicion extra_output(Inquiry& inquiry);
// stack.cpp
Suspicion recursion_limit(Inquiry& inquiry);
Suspicion stack_overflow(Inquiry& inquiry);
Suspicion large_stack(Inquiry& inquiry);
// overrun.cpp
Suspicion array_overrun(Inquiry& inquiry);
Suspicion harmless_overrun(Inquiry& inquiry);
// A file for each.
Suspicion modelled_mistake(Inquiry& inquiry);
Suspicion integer_overflow(Inquiry& inquiry);
Suspicion state_between_cases(Inquiry& inquiry);
Suspicion quadratic_growth(Inquiry& inquiry);

}  // namespace semo::app
