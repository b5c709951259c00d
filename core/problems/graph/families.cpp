#include "core/problems/graph/families.hpp"

#include <algorithm>
#include <cmath>

#include "core/counting/sizes.hpp"
#include "core/problems/graph/subject.hpp"
#include "core/text/nearest.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "src/families/families.hpp"

namespace semo::app {
namespace {

std::unique_ptr<Subject> family_member(families::EdgeList graph) {
  return std::make_unique<GraphSubject>(LabelledGraph{graph.vertices, std::move(graph.edges)});
}

double product_of(const std::vector<double>& sizes) {
  double product = 1;
  for (const double size : sizes) product *= size;
  return product;
}

// The first `Rings` sizes wrap round.
template <std::size_t Rings>
ShapeKind grid_family(std::string_view name, std::string_view parameters) {
  const auto build = [](const Sizes& sizes) {
    std::vector<families::Axis> axes;
    for (const std::uint64_t size : sizes) axes.push_back({size, axes.size() < Rings});
    return family_member(families::grid(axes));
  };
  const auto edges = [](const std::vector<double>& sizes) {
    return product_of(sizes) * static_cast<double>(sizes.size());
  };
  return {&graph_kind, name, parameters, build, product_of, edges, [](const Sizes& sizes, std::size_t along) {
            return grid_strip(sizes, along, Rings);
          }};
}

// Sizes may be parted as in "torus 8x8" or "box(2, 3, 4)".
std::vector<ShapeWord> family_words(const Line& line) {
  const std::string_view text = line.text;
  std::vector<ShapeWord> words;
  bool is_in_word = false;
  for (std::size_t at = 0; at < text.size() && text[at] != '#' && words.size() <= most_sizes + 2; ++at) {
    const bool is_times = text.substr(at).starts_with("×");
    const bool is_x = words.size() > 1 && (text[at] == 'x' || text[at] == 'X');
    if (is_times || is_x || std::string_view(" \t,;()[]\"'").find(text[at]) != std::string_view::npos) {
      at += is_times ? 1 : 0;
      is_in_word = false;
      continue;
    }
    if (!std::exchange(is_in_word, true))
      words.push_back({"", line.place_of(text.substr(at)), at > 0 && text[at - 1] == ','});
    words.back().text += text[at];
  }
  return words;
}

}  // namespace

const std::vector<ShapeKind>& graph_families() {
  using Reals = const std::vector<double>&;
  static const std::vector<ShapeKind> kinds{
      grid_family<2>("torus", "A B"),
      grid_family<1>("cylinder", "AROUND LONG"),
      grid_family<0>("box", "A B C"),
      {&graph_kind, "cube", "N",
       [](const Sizes& n) {
         return family_member(families::grid(std::vector<families::Axis>(static_cast<std::size_t>(n[0]), {2})));
       },
       [](Reals n) { return std::exp2(n[0]); }, [](Reals n) { return n[0] * std::exp2(n[0] - 1); }},
      {&graph_kind, "complete", "N", [](const Sizes& n) { return family_member(families::complete(n[0])); },
       [](Reals n) { return n[0]; }, [](Reals n) { return n[0] * (n[0] - 1) / 2; }},
      {&graph_kind, "gasket", "N", [](const Sizes& n) { return family_member(families::gasket(n[0])); },
       [](Reals n) { return (std::pow(3, n[0] + 1) + 3) / 2; }, [](Reals n) { return std::pow(3, n[0] + 1); }},
  };
  return kinds;
}

std::optional<SizedShape> read_family(const Line& line, const Cursor& cursor, const Host& host) {
  std::vector<ShapeWord> words = family_words(line);
  if (words.empty()) return std::nullopt;
  const ShapeWord first = words.front();
  words.erase(words.begin());
  const std::string name = ascii_lower_case(first.text);
  const std::vector<std::string> names = names_of(graph_families());
  if (std::find(names.begin(), names.end(), name) != names.end()) {
    return read_sizes(graph_families(), name, first.place, words, cursor);
  }
  // As an edge, "torsu 8 8" would get an answer.
  constexpr std::size_t shortest_name = 3;
  const auto is_size = [](const ShapeWord& word) {
    return word.text == "n" || is_digit(static_cast<char32_t>(word.text[0]));
  };
  const bool is_word =
      std::all_of(name.begin(), name.end(), [](char letter) { return letter >= 'a' && letter <= 'z'; });
  if (!is_word || name.size() < shortest_name || words.empty() || !std::all_of(words.begin(), words.end(), is_size)) {
    return std::nullopt;
  }
  cursor.fail(first.place, say("모르는 그래프 이름입니다: {}{} (간선 하나라면 {}으로 edges를 고르세요)",
                               "there is no family called {}{} (if this is one edge, choose edges with {})",
                               in_quotes(first.text), suggestion(name, names), host.terms->input_format));
}

}  // namespace semo::app
