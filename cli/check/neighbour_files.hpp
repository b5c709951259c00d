#pragma once

#include <vector>

#include "core/check/machine/orders.hpp"
#include "core/check/submission.hpp"

namespace semo::app {

inline constexpr std::size_t longest_source = mebibyte;

/// The files that `order` names, from the submission's folder. An untrusted submission gets none that lies outside that
/// folder, and none that could itself be a solution.
[[nodiscard]] std::vector<SourceFile> neighbour_files(const Submission& submission, const Read& order,
                                                      bool is_untrusted);

}  // namespace semo::app
