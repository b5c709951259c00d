#include "core/problems/misplaced.hpp"

#include <algorithm>

#include "core/counting/sizes.hpp"
#include "core/problems/graph/families.hpp"
#include "core/problems/graph/formats/dimacs.hpp"
#include "core/problems/molecule/formats/molfile.hpp"
#include "core/problems/molecule/formats/smiles_lines.hpp"
#include "core/problems/region/subject.hpp"
#include "core/text/fields.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

struct Likeness {
  std::string_view problem;
  Text what;
};

bool names_a_shape(const std::vector<ShapeKind>& kinds, std::string_view word) {
  const std::vector<std::string> names = names_of(kinds);
  return std::find(names.begin(), names.end(), ascii_lower_case(word)) != names.end();
}

bool is_numbered_edge(const std::string& line) {
  const Fields fields = fields_of(line, holds(line, ",") ? ',' : ' ');
  return (fields.size() == 2 || fields.size() == 3) && integer_in(fields[0]) && integer_in(fields[1]);
}

std::optional<Likeness> likeness_of(const std::string& start) {
  if (start.starts_with(">>")) return Likeness{"graph", {"그래프 파일", "a file of graphs"}};
  std::string text = start.substr(start.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  std::erase(text, '\r');
  std::vector<std::string> lines = parts_of(text, '\n');
  std::erase_if(lines, holds_no_data);
  if (lines.empty()) return std::nullopt;
  if (std::any_of(lines.begin(), lines.end(), has_molfile_version))
    return Likeness{"molecule", {"molfile", "a molfile"}};
  if (std::any_of(lines.begin(), lines.end(), is_dimacs_problem_line))
    return Likeness{"graph", {"DIMACS 그래프", "a DIMACS graph"}};
  const Fields words = fields_of(lines.front());
  const std::string_view word = words.empty() ? "" : words.front();
  if (names_a_shape(graph_families(), word)) return Likeness{"graph", {"그래프 이름", "a family of graphs"}};
  if (names_a_shape(shape_kinds(), word) || word == "benzenoid")
    return Likeness{"region", {"영역 이름", "a region's shape"}};
  // Without carbon, a row such as OOO is more likely a picture in the wrong letters.
  const bool is_organic = word.size() > 1 && word.find_first_of("Cc") != std::string_view::npos;
  if ((is_organic && starts_with_smiles(lines.front())) || holds(ascii_lower_case(word), "smiles")) {
    return Likeness{"molecule", {"SMILES", "SMILES"}};
  }
  const bool has_other_digits = text.find_first_of("23456789") != std::string::npos;
  if (lines.size() > 1 && has_other_digits && std::all_of(lines.begin(), lines.end() - 1, is_numbered_edge)) {
    return Likeness{"graph", {"간선 목록", "an edge list"}};
  }
  return std::nullopt;
}

}  // namespace

void redirect_misplaced(std::string_view problem, const std::string& start, const Failure& failure,
                        const Cursor& cursor, const Host& host) {
  const std::optional<Likeness> likeness = failure.kind() == Fault::bad_input ? likeness_of(start) : std::nullopt;
  if (!likeness || likeness->problem == problem) return;
  const std::string_view command = host.terms->solve_command;
  const Message way = command.empty() ? Message() : say(". 예: {} {}", ", as in: {} {}", command, likeness->problem);
  cursor.fail(failure.place().value_or(Place()), say("{0}의 입력이 아니라 {1}처럼 보입니다. {2} 문제에 주세요{3}",
                                                     "this looks like {1}, which {0} does not read; give it to {2}{3}",
                                                     problem, likeness->what, likeness->problem, way));
}

}  // namespace semo::app
