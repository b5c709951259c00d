#pragma once

#include <optional>
#include <vector>

#include "cli/request.hpp"
#include "core/problems/region/shape.hpp"
#include "core/text/failure.hpp"

namespace semo::app {

namespace option {
inline constexpr Option pairs_only{
    .name = "pairs-only",
    .value = "",
    .help = {"짝(마름모, 도미노)만으로 덮는 방법만", "only the tilings by pairs alone (rhombi, dominoes)"},
    .alias = "rhombi-only"};
}  // namespace option

/// A picture or a shape. What is legal but may be a slip goes into `notes`.
[[nodiscard]] RegionInput read_region_text(Cursor& cursor, std::vector<Message>& notes);
/// The request's instance; the notes go to stderr.
[[nodiscard]] RegionInput read_region_input(const Request& request);

/// The refusal, with exit code 3, of a region that cannot even be built.
[[nodiscard]] Failure too_many_cells(const region::TooManyCells& error, const Message& advice = {});

struct OneRegion {
  region::Figure figure;            ///< with at least one cell
  std::optional<SizedShape> shape;  ///< if it was given by its sizes
};

/// The request's instance, built. A range of sizes is a Failure.
[[nodiscard]] OneRegion read_region(const Request& request);

}  // namespace semo::app
