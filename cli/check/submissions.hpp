#pragma once

#include <memory>
#include <vector>

#include "cli/request.hpp"
#include "core/check/hand_ins/hand_in.hpp"
#include "core/check/reports/rows.hpp"

namespace semo::app {

/// Where a submission came from, if that is more than a source on the disk.
struct Wrapping {
  std::vector<Remark> changes{};
  std::shared_ptr<const Archive> archive{};  ///< holds its neighbours
};

struct Roster {
  std::vector<Row> rows;            ///< one with neither a fault nor `left_out` waits to be checked
  std::vector<Wrapping> wrappings;  ///< one for each row
  bool is_single = false;           ///< the user named one solution, and it is the only row
};

/// A row for each file that the request names, or that is in its folders and zip files. At least one counts. Anything
/// unclear in the request itself, and any fault of a single solution, is a Failure.
[[nodiscard]] Roster roster_of(const Request& request);

}  // namespace semo::app
