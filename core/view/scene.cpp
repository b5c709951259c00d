#include "core/view/scene.hpp"

#include <utility>

namespace semo::app {

Shape label(Point centre, Message text, double size, Role role) {
  return {.kind = Shape::Kind::label, .role = role, .points = {centre}, .text = std::move(text), .text_size = size};
}

}  // namespace semo::app
