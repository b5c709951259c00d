#pragma once

#include "core/check/findings.hpp"

namespace semo::app {

/// Counts the cases that were dropped, and warns of them and of the parts of the problem that could not be used.
/// If every case was dropped there is no verdict, but a Failure.
void add_doubts(Findings& findings, const Trials& trials);

}  // namespace semo::app
