#include "core/problems/mountain/showing/exhibit.hpp"

#include <cmath>
#include <utility>

#include "cli/input.hpp"
#include "core/problems/admission.hpp"
#include "core/problems/mountain/read.hpp"
#include "core/problems/mountain/showing/picture.hpp"
#include "core/problems/mountain/showing/showing.hpp"
#include "core/view/sheet.hpp"
#include "src/mountain/tilings.hpp"

namespace semo::app::mountain {

Tilings::Tilings(const Request& request, semo::mountain::Tops tops) : request_(request), tops_(std::move(tops)) {}

void Tilings::admit_index_of(double bits) const {
  kernel::Cost cost = semo::mountain::tiling_cost(tops_.size(), bits);
  if (request_.has(option::json)) cost.bytes *= 6;  // The line is copied on its way into an object.
  admit(request_, cost, [&](double share) {
    // Memory grows in proportion to the tops, but time as their square.
    const bool time_binds = kernel::Context(request_.options()).fits(cost.bytes);
    const double fraction = time_binds ? std::sqrt(share) : share;
    return say("역삼각형 약 {:.2g}개까지는 됩니다", "about {:.2g} tops would fit",
               fraction * static_cast<double>(tops_.size()));
  });
}

const mpz_class& Tilings::exact_count() {
  if (!count_) count_ = semo::mountain::count(tops_, request_.options());
  return *count_;
}

std::optional<mpz_class> Tilings::count() {
  constexpr std::size_t most_tops_counted_at_once = 1'000'000;
  if (tops_.size() > most_tops_counted_at_once) return count_;
  return exact_count();
}

void Tilings::list(const mpz_class& skip, const Visitor& visit) {
  admit_index_of(static_cast<double>(mpz_sizeinbase(skip.get_mpz_t(), 2)));
  std::optional<std::string> tiling =
      semo::mountain::tiling_at(tops_, skip, request_.options(Text("찾는 중", "finding")));
  if (!tiling) return;
  while (visit(*tiling) && semo::mountain::next_tiling(tops_, *tiling)) {
  }
}

std::optional<Solution> Tilings::sample(kernel::Random& random) {
  admit_index_of(2 * static_cast<double>(tops_.size()));
  return solution(random.below(exact_count()));
}

Scene Tilings::draw(const View& view, std::optional<std::string_view> solution) {
  constexpr std::size_t most_tops_drawn = 2000;
  require_drawable(tops_.size(), most_tops_drawn, Text("역삼각형", "tops"));
  Scene scene = picture(tops_, rows_of(tops_, view), view, solution);
  scene.caption = say("산 모양 {}", "Mountain {}", tops_text(tops_));
  return scene;
}

std::unique_ptr<Exhibit> open_exhibit(const Request& request) {
  Cursor cursor = open_instance(request);
  return std::make_unique<Tilings>(request, read_tops(cursor, request));
}

}  // namespace semo::app::mountain
