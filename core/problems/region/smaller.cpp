#include "core/problems/region/smaller.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "core/problems/admission.hpp"
#include "core/problems/region/read.hpp"

namespace semo::app {
namespace {

constexpr std::size_t cells_planned_in_a_moment = 500'000;

bool is_admitted(const Request& request, const SizedShape& shape, const ShapeCost& cost_of) {
  if (shape.terms() > most_terms) return false;
  try {
    region::Figure figure = shape.build();
    if (figure.grid.size() > cells_planned_in_a_moment) return false;
    admit(request, cost_of(shape, std::move(figure)), [](double /*share*/) { return Message(); });
    return true;
  } catch (const region::TooManyCells&) {
    return false;
  } catch (const Failure&) {
    return false;
  }
}

bool has_equal_colours(const region::Grid& grid) {
  const auto is_even = [](const region::Cell& cell) { return (cell.row + cell.column) % 2 == 0; };
  return 2 * static_cast<std::size_t>(std::count_if(grid.begin(), grid.end(), is_even)) == grid.size();
}

}  // namespace

// Doubles a cap on the sizes, then halves the doubt.
Message smaller_shape(const Request& request, const SizedShape& shape, const ShapeCost& cost_of) {
  // Better advice is not worth a late refusal.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(150);
  // An odd square has no tiling by pairs, so it would always fit.
  const std::uint64_t step = request.has(option::pairs_only) ? 2 : 1;
  std::uint64_t fitting = 0;
  const std::uint64_t largest = *std::max_element(shape.sizes.begin(), shape.sizes.end());
  std::uint64_t too_large = largest / step + largest % step;
  while (too_large - fitting > 1 && (fitting == 0 || std::chrono::steady_clock::now() < deadline)) {
    const std::uint64_t tried = std::min(2 * fitting + 1, fitting + (too_large - fitting) / 2);
    (is_admitted(request, shape.capped(step * tried), cost_of) ? fitting : too_large) = tried;
  }
  if (fitting == 0) return Text("한도를 높이세요", "raise the limit");
  return say("한도 안에 드는 것: {}", "{} would fit", shape.capped(step * fitting).text());
}

void refuse_by_model(const Request& request, const SizedShape& shape, const region::Grid& whole,
                     const ShapeCost& cost_of, const Message& other_ways) {
  if (whole.size() <= 2 * cells_planned_in_a_moment) return;
  if (request.has(option::pairs_only) && shape.terms() == 1 && !has_equal_colours(whole)) return;
  const auto admit_by = [&](const SizedShape& model, double power) {
    region::Figure figure = model.build();
    const double ratio = static_cast<double>(whole.size()) / static_cast<double>(figure.grid.size());
    kernel::Cost least = cost_of(model, std::move(figure));
    least.seconds *= std::pow(ratio, power);
    try {
      admit(request, least, [&](double /*share*/) { return smaller_shape(request, shape, cost_of) + other_ways; });
    } catch (const Failure& refusal) {
      throw Failure(refusal.kind(), say("적게 잡아도 {}", "at the very least, {}", refusal.message()));
    }
  };
  const SizedShape single{shape.kind, shape.sizes, std::nullopt};
  SizedShape quarter = single;
  for (std::uint64_t& size : quarter.sizes) size = std::max(std::min<std::uint64_t>(size, 2), size / 8 * 2);
  // If a model is slow enough to matter, widening it costs at least the square of the cells.
  admit_by(quarter, 2);
  // A strip is better judged by a stretch of it. Less than linear, since the stretch has fixed costs too.
  constexpr std::uint64_t stretch = 128;
  if (*std::min_element(shape.sizes.begin(), shape.sizes.end()) < stretch) admit_by(single.capped(stretch), 0.9);
}

}  // namespace semo::app
