#include "core/problems/region/showing/showing.hpp"

#include <utility>

#include "core/problems/admission.hpp"
#include "core/problems/region/read.hpp"
#include "core/problems/region/showing/figure_patch.hpp"
#include "core/problems/region/smaller.hpp"
#include "core/problems/region/why_none.hpp"
#include "core/problems/region/work.hpp"
#include "src/region/listing/tilings.hpp"

namespace semo::app {
namespace {

class RegionExhibit final : public Exhibit {
 public:
  explicit RegionExhibit(const Request& request)
      : request_(request),
        region_(read_one_region(request)),
        pairs_only_(request.has(option::pairs_only)),
        tilings_(region_.figure.grid, counted()),
        quiet_(request.options()) {
    quiet_.progress = {};
  }

  std::optional<mpz_class> count() override { return tilings_.cheap_count(quiet_); }

  void list(const mpz_class& skip, const Visitor& visit) override {
    if (!has_lines()) return;
    const auto admit_skip = [&](const kernel::Cost& cost) {
      admit(request_, cost, [](double /*share*/) -> Message {
        return Text("앞쪽 번호의 해나 --random으로 뽑는 해는 더 쉽게 구할 수 있습니다",
                    "a solution with a smaller number takes less, and so does --random");
      });
    };
    const auto walk =
        tilings_.enumerate_from(skip, kernel::Context(request_.options(Text("찾는 중", "seeking"))), admit_skip);
    while (walk != nullptr && visit(tilings_.line_of(walk->tiling())) && walk->advance()) {
    }
  }

  std::optional<Solution> sample(kernel::Random& random) override {
    constexpr double seconds_worth_a_bar = 0.2;
    if (!sample_seconds_) sample_seconds_ = admitted_sample_seconds();
    if (!has_lines()) return std::nullopt;
    if (*sample_seconds_ < seconds_worth_a_bar) return Solution{tilings_.line_of(tilings_.sample(random, quiet_))};
    const kernel::Context context(request_.options(Text("뽑는 중", "drawing")));
    return Solution{tilings_.line_of(tilings_.sample(random, context))};
  }

  Scene draw(const View& view, std::optional<std::string_view> solution) override {
    Patch patch = patch_of(region_.figure);
    for (std::size_t cell = 0; solution && cell < patch.cells.size(); ++cell) {
      patch.cells[cell].cover = cover_of_letter(solution->at(tilings_.place_in_line(region_.figure.grid[cell])));
    }
    Scene scene = draw_patch(patch, view);
    const std::size_t cells = patch.cells.size();
    scene.caption = say("{0}칸짜리 영역", "region of {0} cell{1}", cells, cells == 1 ? "" : "s");
    if (pairs_only_) scene.caption = scene.caption + Text(", 짝으로만 덮기", ", pairs only");
    return scene;
  }

 private:
  [[nodiscard]] region::Counted counted() const {
    return pairs_only_ ? region::Counted::pairs_only : region::Counted::all_tilings;
  }

  // Says why if there is no tiling, and refuses lines that are too long.
  bool has_lines() {
    constexpr std::size_t longest_line = 100'000'000;
    if (tilings_.empty()) {
      if (!std::exchange(said_why_, true)) request_.note(why_no_pairs_only(region_.figure).value_or(Message()));
      return false;
    }
    if (tilings_.line_length() <= longest_line) return true;
    throw Failure(Fault::over_limit,
                  say("해 한 줄이 {}자인데 한도는 {}자입니다. 영역을 둘러싼 직사각형이 그보다 작아야 합니다",
                      "a solution's line would have {} characters, and the limit is {}; the rectangle around the "
                      "region must be smaller than that",
                      tilings_.line_length(), longest_line));
  }

  double admitted_sample_seconds() {
    const ShapeCost cost_of = [&](const SizedShape& /*shape*/, const region::Figure& figure) {
      return region::listing::TilingList(figure.grid, counted()).sample_cost(quiet_.threads());
    };
    if (pairs_only_ && region_.shape) refuse_by_model(request_, *region_.shape, region_.figure.grid, cost_of);
    const kernel::Cost cost = tilings_.sample_cost(quiet_.threads());
    admit(request_, cost, [&](double /*share*/) {
      return smaller_shape(request_, region_.shape ? *region_.shape : square_with(region_.figure.grid.size()), cost_of);
    });
    return cost.seconds;
  }

  const Request& request_;
  OneRegion region_;
  bool pairs_only_;
  region::listing::TilingList tilings_;
  kernel::Context quiet_;
  std::optional<double> sample_seconds_;
  bool said_why_ = false;
};

std::unique_ptr<Exhibit> open_region(const Request& request) { return std::make_unique<RegionExhibit>(request); }

}  // namespace

const Showing& region_showing() {
  static constexpr Showing showing{.open = open_region};
  return showing;
}

}  // namespace semo::app
