#pragma once

#include "core/check/examine.hpp"

namespace semo::app {

/// How this machine is to do a check's orders.
struct Workplace {
  unsigned threads = 1;
  bool sandbox = false;
  Language language = Language::english;  ///< of the progress line
};

/// Reads the submission's file and drives its check with processes. Leaves no process or file behind, even if it is
/// interrupted.
[[nodiscard]] Findings examine_here(Submission submission, const CheckSettings& settings, const Workplace& workplace);

}  // namespace semo::app
