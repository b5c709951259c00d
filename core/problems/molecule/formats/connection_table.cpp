#include "core/problems/molecule/formats/connection_table.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/text/fields.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "src/molecule/elements.hpp"

namespace semo::app {
namespace {

std::optional<molecule::Atom> atom_named(std::string_view symbol) {
  molecule::Atom atom;
  if (symbol == "D" || symbol == "T") {
    atom.element = molecule::hydrogen;
    atom.isotope = symbol == "D" ? 2 : 3;
    return atom;
  }
  // Some programs write CL.
  const std::string usual = std::string(symbol.substr(0, 1)) + ascii_lower_case(symbol.substr(symbol.empty() ? 0 : 1));
  if (const std::optional<std::uint8_t> element = molecule::element_named(usual)) {
    atom.element = *element;
    return atom;
  }
  const bool is_group = symbol.starts_with('R') && integer_in(symbol.substr(1));
  return is_group || is_among(symbol, "R R# A Q X") ? std::optional(atom) : std::nullopt;
}

// No count depends on a coordinate, so its last digits do not matter.
std::optional<double> coordinate_in(std::string_view text) {
  const std::string digits(text);
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  return !digits.empty() && *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace

void ConnectionTable::fail(const MolfileField& field, const Message& cause) const {
  reading_.fail(field.line->place_of(field.text), cause);
}

int ConnectionTable::number(const MolfileField& field, int least, int most) const {
  const std::optional<std::int64_t> value = field.text.empty() ? 0 : integer_in(field.text);
  if (value && *value >= least && *value <= most) return static_cast<int>(*value);
  fail(field, say("molfile의 이 자리에는 {}부터 {}까지의 수가 와야 합니다. 받은 값: {}",
                  "a molfile has a number from {} to {} here, not {}", least, most, in_quotes(field.text)));
}

std::uint8_t ConnectionTable::radical_electrons(const MolfileField& field) const {
  constexpr std::uint8_t electrons[] = {0, 2, 1, 2};
  return electrons[number(field, 0, 3)];
}

molecule::Atom& ConnectionTable::add_atom(const MolfileField& symbol,
                                          std::span<const std::string_view, 3> coordinates) {
  std::array<double, 3>& point = molecule_.coordinates.emplace_back();
  for (std::size_t axis = 0; axis < point.size(); ++axis) {
    const std::optional<double> value = coordinate_in(coordinates[axis]);
    if (!value) {
      fail({symbol.line, coordinates[axis]},
           say("원자의 좌표가 와야 합니다. 받은 값: {}", "an atom's coordinate belongs here, not {}",
               in_quotes(coordinates[axis])));
    }
    point[axis] = *value;
  }
  const std::optional<molecule::Atom> atom = atom_named(symbol.text);
  if (!atom) fail(symbol, say("모르는 원소입니다: {}", "there is no element {}", in_quotes(symbol.text)));
  return molecule_.atoms.emplace_back(*atom);
}

void ConnectionTable::add_bond(molecule::AtomIndex from, molecule::AtomIndex to, const MolfileField& type,
                               molecule::BondMark mark) {
  using molecule::BondOrder;
  constexpr int coordination = 9;
  constexpr int hydrogen_bond = 10;
  const int kind = number(type, 1, hydrogen_bond);
  if (kind == hydrogen_bond) return;
  if (kind > 4 && kind != coordination) {
    fail(type,
         say("{}번 결합 종류는 검색 조건에만 씁니다. 단일(1), 이중(2), 삼중(3), 방향족(4) 중 하나로 정하세요",
             "bond type {} belongs in a query; make it single (1), double (2), triple (3) or aromatic (4)", kind));
  }
  if (from == to || !bonded_.emplace(std::minmax(from, to)).second) {
    fail({type.line, type.line->text},
         Text("이 결합은 원자를 자기 자신이나 이미 결합한 원자와 잇습니다",
              "this bond joins an atom to itself, or to one that it is bonded to already"));
  }
  const BondOrder order = kind == 4 ? BondOrder::aromatic : static_cast<BondOrder>(kind % coordination);
  const auto rank = static_cast<std::uint32_t>(molecule_.bonds.size());
  molecule_.bonds.push_back({from, to, order, mark, false, {rank, rank}});
}

molecule::Molecule ConnectionTable::finish() {
  std::vector<unsigned> bonded(molecule_.atoms.size());
  for (const molecule::Bond& bond : molecule_.bonds) {
    if (bond.order == molecule::BondOrder::coordinate) ++bonded[bond.to];
    for (const molecule::AtomIndex end : {bond.from, bond.to}) {
      bonded[end] += molecule::valence_of(bond.order);
      if (bond.order == molecule::BondOrder::aromatic) molecule_.atoms[end].is_aromatic = true;
    }
  }
  for (const auto& [index, valence] : valences_) {
    // An aromatic atom's valence does not tell a hydrogen from a double bond.
    molecule::Atom& atom = molecule_.atoms[index];
    if (atom.is_aromatic) continue;
    atom.has_fixed_hydrogens = true;
    atom.hydrogens = static_cast<std::uint8_t>(valence - std::min(valence, bonded[index]));
  }
  molecule::settle_valences(molecule_);
  // A program that has no coordinates writes zeros.
  std::vector<std::array<double, 3>>& points = molecule_.coordinates;
  if (std::all_of(points.begin(), points.end(), [](const auto& point) { return point == std::array<double, 3>{}; })) {
    points.clear();
  }
  return std::move(molecule_);
}

}  // namespace semo::app
