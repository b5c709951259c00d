#include "core/problems/mountain/showing/picture.hpp"

#include <algorithm>

#include "core/text/words.hpp"
#include "core/view/abridge.hpp"
#include "core/view/patch_parts.hpp"

namespace semo::app::mountain {
namespace {

using semo::mountain::Tops;

constexpr double side = 56;
constexpr double height = side * triangle_height;

Cover cover_for(char move) {
  switch (move) {
    case 'L': return Cover::left;
    case 'R': return Cover::right;
    case 'U': return Cover::up;
    default: return Cover::alone;
  }
}

class MountainPainter {
 public:
  MountainPainter(const Tops& tops, const View& view, std::optional<std::string_view> tiling)
      : tops_(tops), view_(view), tiling_(tiling) {
    const bool has_top = std::any_of(tops.words().begin(), tops.words().end(), [](auto word) { return word != 0; });
    base_row_ = has_top || is_working() ? 1 : 0;
  }

  // An upward triangle between two stretches goes with its partner, so that no tile is cut.
  [[nodiscard]] Patch patch_of(Stretch stretch) const {
    Patch patch{base_row_ == 0 ? Patch::Lattice::triangles_even_up : Patch::Lattice::triangles_odd_up, {}};
    const auto add = [&](std::size_t row, std::size_t column, Cover cover) {
      patch.cells.push_back({row, column, tiling_ ? cover : Cover::bare});
    };
    for (std::size_t at = stretch.from; at <= stretch.to; ++at) {
      const std::size_t column = 2 * (at - stretch.from);
      const bool taken = at > 0 && move_at(at - 1) == 'R';
      if (taken ? at > stretch.from : !tiling_ || at < stretch.to || at == tops_.size()) {
        add(base_row_, column, taken ? Cover::left : (move_at(at) == 'L' ? Cover::right : Cover::alone));
      }
      if (at == stretch.to) break;
      if (tops_[at]) add(0, column + 1, move_at(at) == 'U' ? Cover::down : Cover::alone);
      add(base_row_, column + 1, cover_for(move_at(at)));
    }
    if (!tiling_ && !is_working() && stretch.to < tops_.size()) patch.cells.pop_back();
    return patch;
  }

  [[nodiscard]] Panel panel_of(Stretch stretch) const {
    Panel panel = view_.is_terminal() ? sketch_of(stretch) : shapes_of(stretch);
    if (stretch.to - stretch.from < tops_.size())
      panel.title = verbatim(formatted("{}-{}", stretch.from + 1, stretch.to));
    return panel;
  }

 private:
  [[nodiscard]] bool is_working() const { return view_.medium == View::Medium::page && !tiling_; }
  [[nodiscard]] char move_at(std::size_t at) const { return tiling_ && at < tops_.size() ? (*tiling_)[at] : '.'; }
  [[nodiscard]] char mark_under(std::size_t at) const { return tiling_ ? move_at(at) : (tops_[at] ? '1' : '0'); }

  [[nodiscard]] Panel sketch_of(Stretch stretch) const {
    const std::size_t size = 6 * (tops_.size() + 1) <= view_.columns ? 3 : 2;
    Panel panel{.sketch = patch_sketch(patch_of(stretch), size)};
    const std::size_t row = panel.sketch.rows();
    for (std::size_t at = stretch.from; at < stretch.to; ++at) {
      panel.sketch.put(row, 2 * size * (at - stretch.from + 1) - 1, mark_under(at));
    }
    return panel;
  }

  [[nodiscard]] Panel shapes_of(Stretch stretch) const {
    Panel panel = patch_shapes(patch_of(stretch), side);
    const double ground = static_cast<double>(base_row_ + 1) * height;
    panel.height = ground + 22;
    if (is_working()) add_working_parts(panel, stretch);
    for (std::size_t at = stretch.from; at < stretch.to; ++at) {
      const double middle = static_cast<double>(at - stretch.from + 1) * side;
      if (!tiling_ && at < 9999) {
        panel.shapes.push_back(
            label({middle, ground - 0.7 * height}, verbatim(std::to_string(at + 1)), 12, Role::faint));
      }
      panel.shapes.push_back(label({middle, ground + 13}, verbatim(std::string(1, mark_under(at))), 14));
    }
    return panel;
  }

  void add_working_parts(Panel& panel, Stretch stretch) const {
    // In half sides across, and rows down.
    const auto add = [&](Shape::Kind kind, Role role, std::string name, std::vector<Point> corners, std::size_t at) {
      const auto left = static_cast<double>(2 * (at - stretch.from));
      for (Point& corner : corners) corner = {(left + corner.x) * side / 2, corner.y * height};
      panel.shapes.push_back({kind, role, std::move(corners), std::move(name)});
    };
    for (std::size_t at = stretch.from; at < stretch.to; ++at) {
      const std::string name = formatted("t{}", at + 1);
      add(Shape::Kind::area, tops_[at] ? Role::plain : Role::faint, name, {{2, 0}, {3, 1}, {1, 1}}, at);
      add(Shape::Kind::area, Role::plain, name, {{1, 1}, {3, 1}, {2, 2}}, at);
    }
    if (stretch.from == 0) add(Shape::Kind::halo, Role::focus, "b0", {{1, 1}, {2, 2}, {0, 2}}, 0);
    for (std::size_t at = stretch.from; at < stretch.to; ++at) {
      add(Shape::Kind::halo, Role::focus, formatted("a{}", at + 1), {{1, 1}, {3, 1}, {4, 2}, {2, 2}}, at);
      const Point peak{2, tops_[at] ? 0.0 : 1.0};
      add(Shape::Kind::halo, Role::focus, formatted("b{}", at + 1), {{1, 1}, peak, {3, 1}, {2, 2}, {0, 2}}, at);
    }
  }

  const Tops& tops_;
  const View& view_;
  std::optional<std::string_view> tiling_;
  std::size_t base_row_ = 0;
};

}  // namespace

std::vector<Stretch> rows_of(const Tops& tops, const View& view) {
  std::size_t per_row = 20;
  if (view.is_terminal()) per_row = std::max<std::size_t>(view.columns / 4, 2) - 1;
  std::vector<Stretch> rows;
  for (std::size_t from = 0; from < tops.size(); from += per_row) {
    rows.push_back({from, std::min(from + per_row, tops.size())});
  }
  return rows;
}

Scene picture(const Tops& tops, const std::vector<Stretch>& stretches, const View& view,
              std::optional<std::string_view> tiling) {
  const MountainPainter painter(tops, view, tiling);
  Scene scene;
  for (const Stretch stretch : stretches) scene.panels.push_back(painter.panel_of(stretch));
  // A page goes on to show other tilings under the same legend, so there it has every kind of tile.
  const Tops sample{1, 0, 0};
  const MountainPainter every_tile(sample, view, "ULR");
  if (tiling) {
    scene.legend = legend_of(view.medium == View::Medium::page ? every_tile.patch_of({0, sample.size()})
                                                               : painter.patch_of({0, tops.size()}));
  }
  for (Key& key : scene.legend) {
    if (key.role == Role::first) key.meaning = Text("U: 위와 짝", "U: paired up");
    if (key.role == Role::second) key.meaning = Text("L: 왼쪽과 짝", "L: paired left");
    if (key.role == Role::third) key.meaning = Text("R: 오른쪽과 짝", "R: paired right");
  }
  return scene;
}

std::string digits_of(const Tops& tops) {
  std::string digits;
  for (std::size_t at = 0; at < tops.size(); ++at) digits += tops[at] ? '1' : '0';
  return digits;
}

std::string tops_text(const Tops& tops) {
  std::vector<std::string> values;
  for (const std::optional<std::size_t> at : with_gaps(ends_of(tops.size(), 20, 6, 4), tops.size())) {
    values.emplace_back(!at ? "..." : (tops[*at] ? "1" : "0"));
  }
  return "[" + joined(values, ",") + "]";
}

}  // namespace semo::app::mountain
