#include "core/format/reading/names.hpp"

#include <algorithm>

#include "core/text/nearest.hpp"
#include "core/text/unicode.hpp"

namespace semo::app::format {

Indices Names::find(const std::string& name) const {
  Indices found;
  for (std::size_t index = 0; index < model_.variables.size(); ++index) {
    if (model_.variables[index].name == name) found.push_back(index);
  }
  const auto row = draft_.rows.find(name);
  return found.empty() && row != draft_.rows.end() ? row->second : found;
}

bool Names::is_index(const Formula& name) const {
  return (name.name == "i" || name.name == "j") && find(name.name).empty();
}

// A statement's Aᵢ becomes Ai when it is copied.
std::string Names::subscript_of(const Formula& name) const {
  if (!find(name.name).empty()) return "";
  const Subscripted split = split_subscript(name.name);
  return split.subscript.empty() ? name.name.substr(name.name.find_last_not_of("ij") + 1) : split.subscript;
}

Indices Names::places_of(const Formula& name) const {
  if (name.kind != Formula::Kind::name) draft_.file.fail(name.place, Text("이름이 와야 합니다", "expected a name"));
  std::string base = name.name.substr(0, name.name.size() - subscript_of(name).size());
  if (base != name.name && base.ends_with('_')) base.pop_back();
  Indices places = base.empty() ? Indices{} : find(base);
  if (!places.empty()) return places;
  std::vector<std::string> known;
  for (const Variable& variable : model_.variables) {
    const bool is_users = variable.role == Role::value || variable.role == Role::length;
    if (is_users && std::count(known.begin(), known.end(), variable.name) == 0) known.push_back(variable.name);
  }
  draft_.file.fail(name.place, say("입력에 없는 이름입니다: {}", "the layout has no name {}", in_quotes(name.name)) +
                                   (known.empty() ? Message() : suggestion(name.name, known)));
}

// Whether two blocks run equally often, round for round.
bool Names::are_parallel(std::size_t first, std::size_t second) const {
  if (first == second) return true;
  const Block& one = model_.blocks[first];
  const Block& other = model_.blocks[second];
  return one.is_loop() && other.is_loop() && one.kind != Block::Kind::until && one.count == other.count &&
         are_parallel(one.parent, other.parent);
}

bool Names::bind_name(const Formula& name, const std::string& own_subscript, Binding& binding) const {
  const Variable& last = model_.variables[binding.last];
  std::optional<std::size_t> visible;
  std::optional<std::size_t> finished;
  bool comes_later = false;
  for (const std::size_t place : places_of(name)) {
    const Variable& candidate = model_.variables[place];
    if (model_.is_visible(place, binding.last)) visible = place;
    comes_later = comes_later || model_.is_visible(binding.last, place);
    // The other branches of a `one of` have no values in this round.
    std::size_t outermost = candidate.block;
    while (outermost != 0 && !model_.encloses(model_.blocks[outermost].parent, last.block)) {
      outermost = model_.blocks[outermost].parent;
    }
    if (candidate.order < last.order && model_.blocks[outermost].is_loop()) finished = place;
  }
  // A name that is used again in this block means its own value there, and not that of an outer or an earlier one.
  const bool is_hidden = comes_later && (!visible || model_.variables[*visible].block != last.block);
  if (is_hidden || (!visible && !finished)) return false;
  binding.variables[name.name] = visible ? *visible : *finished;
  if (visible) return true;
  const std::string subscript = subscript_of(name);
  const bool goes_along = subscript.empty() || own_subscript.empty() || subscript == own_subscript;
  Indices& kind =
      goes_along && are_parallel(model_.variables[*finished].block, last.block) ? binding.paired : binding.recalled;
  if (!has(kind, *finished)) kind.push_back(*finished);
  return true;
}

void Names::bind_index(const Formula& index, const std::vector<const Formula*>& names, Binding& binding) const {
  std::size_t outwards = 0;  // The i of A_ij counts the rows.
  for (const Formula* name : names) {
    const std::string subscript = is_index(*name) ? "" : subscript_of(*name);
    if (const std::size_t at = subscript.find(index.name); at != std::string::npos)
      outwards = subscript.size() - 1 - at;
  }
  std::optional<std::size_t> loop = model_.loop_of(model_.variables[binding.last].block);
  for (; loop && outwards > 0; --outwards) loop = model_.loop_of(model_.blocks[*loop].parent);
  if (!loop) static_cast<void>(places_of(index));
  binding.variables[index.name] = model_.blocks[*loop].round;
}

std::vector<Binding> Names::bindings(const std::vector<const Formula*>& formulas) const {
  std::vector<const Formula*> names;
  for (const Formula* formula : formulas) collect_names(*formula, names);
  std::vector<Binding> all;
  for (const Formula* own : names) {
    if (is_index(*own)) continue;
    const Indices places = places_of(*own);
    for (const std::size_t last : places) {
      if (std::any_of(all.begin(), all.end(), [&](const Binding& known) { return known.last == last; })) continue;
      Binding binding{{{own->name, last}}, last, {}, {}};
      bool is_whole = true;
      for (const Formula* name : names) {
        if (is_index(*name)) {
          bind_index(*name, names, binding);
        } else if (places_of(*name) != places) {
          is_whole = is_whole && bind_name(*name, subscript_of(*own), binding);
        } else if (subscript_of(*name).empty() || subscript_of(*own).empty() || name->name == own->name) {
          binding.variables[name->name] = last;
        } else {
          draft_.file.fail(name->place, Text("한 목록의 값끼리는 sorted(A)나 distinct(A)로 비교하세요",
                                             "compare the values of one list with sorted(A) or distinct(A)"));
        }
      }
      if (is_whole) all.push_back(std::move(binding));
    }
  }
  return all;
}

Expression Names::whole_number(const Formula& formula, std::size_t at, std::size_t block) const {
  std::vector<const Formula*> names;
  collect_names(formula, names);
  Binding binding;
  for (const Formula* name : names) {
    if (const std::optional<std::size_t> loop = model_.loop_of(block); loop && is_index(*name)) {
      binding.variables[name->name] = model_.blocks[*loop].round;
      continue;
    }
    for (const std::size_t place : places_of(*name)) {
      const Variable& candidate = model_.variables[place];
      if (candidate.order < model_.variables[at].order && model_.encloses(candidate.block, block)) {
        binding.variables[name->name] = place;
      }
    }
    if (!binding.variables.contains(name->name)) {
      draft_.file.fail(name->place,
                       say("{}의 값이 여기서는 하나로 정해지지 않습니다. 이보다 앞에, 목록 밖에 있어야 합니다",
                           "{} has no single value here: it must come earlier, and not in a list", name->name));
    }
  }
  Fraction result = lowered(formula, binding);
  if (result.denominator != 1) draft_.file.fail(formula.place, Text("정수여야 합니다", "this must be a whole number"));
  return std::move(result.numerator);
}

}  // namespace semo::app::format
