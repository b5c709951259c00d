#include "core/problems/sierpinski/showing/exhibit.hpp"

#include <utility>

#include "cli/input.hpp"
#include "core/problems/admission.hpp"
#include "core/problems/sierpinski/read.hpp"
#include "core/problems/sierpinski/showing/picture.hpp"
#include "core/problems/sierpinski/showing/showing.hpp"
#include "core/text/failure.hpp"
#include "core/view/document.hpp"
#include "core/view/sheet.hpp"
#include "semo/sierpinski.hpp"
#include "src/kernel/context.hpp"
#include "src/kernel/gmp_words.hpp"

namespace semo::app::sierpinski {

std::string read_one_name(const Request& request) {
  Cursor cursor = open_instance(request);
  std::vector<std::string> names = read_names(cursor, request);
  if (names.size() > 1) {
    throw Failure(Fault::bad_input,
                  say("{}: 이름이 {}개입니다. list, draw, explain에는 하나만 주세요",
                      "{}: there are {} names; list, draw and explain take one", cursor.name(), names.size()));
  }
  const auto size = static_cast<double>(names[0].size());
  constexpr double most_copies = 24;
  admit(request, {.bytes = most_copies * size}, [&](double share) {
    return say("{:.3g}자리 이름까지는 됩니다", "a name of {:.3g} digits would fit", share * size);
  });
  return std::move(names[0]);
}

Supports::Supports(std::string name) : name_(std::move(name)), supports_(semo::sierpinski::leans_on(name_)) {}

void Supports::list(const mpz_class& skip, const Visitor& visit) {
  if (skip >= supports_.size()) return;
  for (std::size_t at = kernel::saturated_size(kernel::to_word(skip)); at < supports_.size() && visit(supports_[at]);
       ++at) {
  }
}

Scene Supports::draw(const View& view, std::optional<std::string_view> solution) {
  constexpr std::size_t most_digits_drawn = 300;
  require_drawable(name_.size() - 1, most_digits_drawn, Text("이름의 숫자", "digits of a name"));
  Scene scene = picture(name_, solution ? std::vector{std::string(*solution)} : supports_, view, name_.size());
  scene.caption = say("{} 삼각형이 기대는 곳", "What {} leans on", shortened(name_, longest_name_shown));
  return scene;
}

std::unique_ptr<Exhibit> open_exhibit(const Request& request) {
  return std::make_unique<Supports>(read_one_name(request));
}

}  // namespace semo::app::sierpinski
