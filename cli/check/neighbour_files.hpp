#pragma once

#include <vector>

#include "core/check/hand_ins/hand_in.hpp"
#include "core/check/machine/orders.hpp"
#include "core/check/submission.hpp"

namespace semo::app {

/// The files that `order` names, from the submission's folder, which is in `archive` unless that is null. An untrusted
/// submission gets none that lies outside that folder, and none that could itself be a solution.
[[nodiscard]] std::vector<SourceFile> neighbour_files(const Submission& submission, const Archive* archive,
                                                      const Read& order, bool is_untrusted);

}  // namespace semo::app
