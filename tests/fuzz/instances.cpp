// The three judge problems. The library throws on what is not an instance, so what a reader accepts goes on to it.

#include "core/problems/bridge/read.hpp"
#include "core/problems/mountain/read.hpp"
#include "core/problems/sierpinski/read.hpp"
#include "semo/bridge.hpp"
#include "semo/sierpinski.hpp"
#include "tests/fuzz/reading.hpp"
#include "tests/fuzz/targets.hpp"

namespace semo::fuzz {
namespace {

std::string plain_sierpinski(app::Cursor& cursor) {
  std::string text;
  for (const std::string& name : app::sierpinski::read_names(cursor)) {
    require(sierpinski::leans_on(name).size() <= 3, "a triangle has three sides to lean on");
    text.append(name).append("\n");
  }
  return text;
}

std::string plain_mountain(app::Cursor& cursor) {
  const mountain::Tops tops = app::mountain::read_tops(cursor);
  require(!tops.empty(), "a mountain has tops");
  std::string text = std::to_string(tops.size()) + "\n";
  for (std::size_t index = 0; index < tops.size(); ++index) text += tops[index] ? "1 " : "0 ";
  return text;
}

std::string plain_bridge(app::Cursor& cursor) {
  const auto [scroll, devil, angel] = app::bridge::read_instance(cursor);
  require(bridge::count_mod(scroll, devil, angel, 1) == 0, "the library takes the words");
  return scroll + "\n" + devil + "\n" + angel + "\n";
}

}  // namespace

void instances(const std::string& bytes) {
  for (const auto rewrite : {plain_sierpinski, plain_mountain, plain_bridge}) {
    if (const std::optional<std::string> plain = read_every_way(bytes, rewrite)) require_stable(*plain, rewrite);
  }
}

}  // namespace semo::fuzz
