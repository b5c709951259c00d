#include "core/problems/molecule/formats/smiles_lines.hpp"

#include <algorithm>

#include "core/text/fields.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "src/molecule/smiles.hpp"

namespace semo::app {
namespace {

// None of them is part of a SMILES.
constexpr std::string_view smiles_separators = "\t,;| ";

// The SMILES and what follows it, on a line without a header.
std::pair<std::string_view, std::string_view> smiles_and_name(std::string_view text) {
  const auto is_lead = [](char byte) {
    return byte == ' ' || byte == '\t' || byte == '"' || byte == '\'' || byte == '`';
  };
  const auto is_end = [&](char byte) { return is_lead(byte) || byte == ',' || byte == ';'; };
  while (!text.empty() && is_lead(text[0])) text.remove_prefix(1);
  const auto length = static_cast<std::size_t>(std::find_if(text.begin(), text.end(), is_end) - text.begin());
  std::string_view name = text.substr(length);
  const auto trim = [&] {
    while (!name.empty() && is_end(name[0])) name.remove_prefix(1);
  };
  trim();
  // CXSMILES puts coordinates and labels between bars.
  if (const std::size_t bar = name.starts_with('|') ? name.find('|', 1) : name.npos; bar != name.npos) {
    name.remove_prefix(bar + 1);
    trim();
  }
  while (!name.empty() && is_end(name.back()) && name.back() != '\'') name.remove_suffix(1);
  return {text.substr(0, length), name};
}

Message smiles_fault(molecule::BadSmiles::Cause cause, std::string_view rest) {
  using Cause = molecule::BadSmiles::Cause;
  switch (cause) {
    case Cause::unexpected_character:
      if (rest.starts_with('>')) {
        return Text("반응식은 읽지 않습니다. 분자를 한 줄에 하나씩 쓰세요",
                    "this is a reaction; write one molecule a line");
      }
      if (rest.empty()) return Text("SMILES가 중간에 끝납니다", "the SMILES ends too soon");
      return say("SMILES의 이 자리에 올 수 없는 글자입니다: {}", "{} cannot stand here in a SMILES",
                 in_quotes(to_characters(rest.substr(0, 4)).front()));
    case Cause::unknown_element: return Text("SMILES에 쓸 수 있는 원소 기호가 아닙니다", "SMILES has no such element");
    case Cause::needs_brackets:
      return Text("SMILES에서 B C N O P S F Cl Br I가 아닌 원소는 [Na], [H]처럼 대괄호 안에 씁니다",
                  "in SMILES, an element other than B C N O P S F Cl Br I stands in brackets, as in [Na] or [H]");
    case Cause::open_bracket: return Text("이 대괄호를 닫지 않았습니다", "this bracket is never closed");
    case Cause::open_branch: return Text("이 괄호를 닫지 않았습니다", "this branch is never closed");
    case Cause::open_ring:
      return Text("이 고리를 닫지 않았습니다. 같은 번호가 한 번 더 나와야 합니다",
                  "this ring is never closed; its number must appear once more");
    case Cause::missing_atom: return Text("여기에 원자가 있어야 합니다", "an atom is missing here");
    case Cause::ring_bonds_differ:
      return Text("고리를 여는 결합과 닫는 결합의 기호가 다릅니다", "this ring was opened with another bond symbol");
    case Cause::repeated_bond:
      return Text("이 고리 번호는 원자를 자기 자신이나 이미 결합한 원자와 잇습니다",
                  "this ring number joins an atom to itself, or to one that it is bonded to already");
    case Cause::aromatic_outside_ring: break;
  }
  return Text("소문자는 방향족 원자인데 이 원자는 고리에 있지 않습니다. 대문자로 쓰세요",
              "a small letter is an aromatic atom, and this one is in no ring; write it in capitals");
}

}  // namespace

SmilesLines::SmilesLines(Lines& lines) : lines_(lines) {
  constexpr std::size_t most_lines_above = 20;
  for (std::size_t index = 0; index < most_lines_above && lines.peek(index) != nullptr; ++index) {
    const std::string_view text = lines.peek(index)->text;
    if (holds_no_data(text)) continue;
    if (starts_with_smiles(text)) return;
    table_ = table_under(text);
    // A title may have the word too, so the row below must bear it out.
    const Line* below = table_ ? lines.peek(index + 1) : nullptr;
    if (table_ && (below == nullptr || !table_under(below->text))) {
      for (std::size_t passed = 0; passed <= index; ++passed) (void)lines.next();
      return;
    }
  }
  table_.reset();
}

std::optional<SmilesLines::Table> SmilesLines::table_under(std::string_view header) {
  const std::string small = ascii_lower_case(header);
  if (!holds(small, "smiles")) return std::nullopt;
  const auto separator = std::find_if(smiles_separators.begin(), smiles_separators.end() - 1,
                                      [&](char each) { return small.find(each) != std::string::npos; });
  const Fields headings = fields_of(small, *separator);
  const auto column = [&](const auto& test) -> std::optional<std::size_t> {
    const auto found = std::find_if(headings.begin(), headings.end(), test);
    return found == headings.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - headings.begin()));
  };
  const std::size_t smiles = column([](std::string_view each) { return holds(each, "smiles"); }).value_or(0);
  std::optional<std::size_t> name =
      column([](std::string_view each) { return holds(each, "name") || each == "title" || holds(each, "이름"); });
  if (!name) name = column([](std::string_view each) { return !each.empty() && !holds(each, "smiles"); });
  // Names with blanks in them fit only the plain form.
  if (*separator == ' ' && smiles == 0) return Table{'\0', 0, std::nullopt};
  return Table{*separator, smiles, name};
}

std::optional<SmilesLine> SmilesLines::next() {
  std::optional<Line> line = lines_.next();
  while (line && holds_no_data(line->text)) line = lines_.next();
  if (!line) return std::nullopt;
  std::string_view smiles;
  std::string name;
  if (table_ && table_->separator != '\0') {
    // A quoted cell may go on over a few lines.
    constexpr int most_lines_of_a_row = 100;
    const auto is_open = [](std::string_view text) { return std::count(text.begin(), text.end(), '"') % 2 != 0; };
    const bool opens_cell = line->text.starts_with('"') || holds(line->text, std::string{table_->separator, '"'});
    for (int more = 0; opens_cell && is_open(line->text) && more < most_lines_of_a_row && lines_.peek() != nullptr;
         ++more) {
      line->text.append("\n").append(lines_.next().value_or(Line()).text);
    }
    const Fields cells = fields_of(line->text, table_->separator);
    const std::string_view whole = line->text;
    smiles = table_->smiles < cells.size() ? smiles_and_name(cells[table_->smiles]).first : whole.substr(whole.size());
    if (table_->name && *table_->name < cells.size()) name = with_single_quotes(cells[*table_->name]);
  } else {
    const auto parts = smiles_and_name(line->text);
    smiles = parts.first;
    name = parts.second;
  }
  const auto offset = static_cast<std::size_t>(smiles.data() - line->text.data());
  return SmilesLine{std::move(*line), offset, smiles.size(), std::move(name)};
}

molecule::Molecule read_smiles(const SmilesLine& line, const GraphReading& reading) {
  const std::string_view smiles = std::string_view(line.line.text).substr(line.offset, line.length);
  if (smiles.empty()) reading.fail(line.line.place_of(smiles), Text("SMILES가 없습니다", "the SMILES is missing"));
  try {
    molecule::Molecule molecule = molecule::parse_smiles(smiles);
    molecule.name = line.name;
    return molecule;
  } catch (const molecule::BadSmiles& bad) {
    if (smiles.starts_with("InChI=")) {
      reading.fail(line.line.place_of(smiles), Text("InChI는 읽지 않습니다. SMILES나 molfile을 주세요",
                                                    "this is an InChI; give a SMILES or a molfile"));
    }
    const std::string_view rest = smiles.substr(std::min(bad.offset, smiles.size()));
    reading.fail(line.line.place_of(rest), smiles_fault(bad.cause, rest));
  }
}

bool is_smiles(std::string_view word) {
  // No title or heading is this long, and parsing it would take memory that nobody has admitted yet.
  constexpr std::size_t longest_tried = 10'000;
  if (word.size() > longest_tried) return true;
  try {
    return !molecule::parse_smiles(word).atoms.empty();
  } catch (const molecule::BadSmiles&) {
    return false;
  }
}

bool starts_with_smiles(std::string_view line) { return is_smiles(smiles_and_name(line).first); }

}  // namespace semo::app
