#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "core/inputs/shrink/dimension.hpp"
#include "core/inputs/shrink/edit.hpp"

namespace semo::app::inputs {
namespace {

// Beyond this an input is too long to read, and one value more or less does not help.
constexpr std::size_t most_single_values = 150;

std::int64_t origin_of(const Choice& choice) { return simplest(choice.least, choice.most); }

/// Simpler values, the simplest first: small ones, the greatest of each number of digits, and round ones.
std::vector<std::int64_t> simpler_values(const Choice& choice) {
  const std::int64_t origin = origin_of(choice);
  const bool is_negative = choice.value < 0;
  const std::uint64_t size = is_negative ? gap(choice.value, 0) : gap(0, choice.value);
  const std::uint64_t floor = origin < 0 ? gap(origin, 0) : gap(0, origin);
  std::vector<std::uint64_t> sizes{floor, floor + 1, floor + 2};
  std::uint64_t power = 1;
  for (; power <= size / 10; power *= 10) sizes.push_back(power * 10 - 1);
  if (choice.role != Role::letter) {
    sizes.insert(sizes.end(), {power, size / power / 2 * power, (size / power - 1) * power, size / power * power});
    sizes.push_back(size / 2);
    if (power >= 10) sizes.push_back((size / (power / 10) - 1) * (power / 10));
  }
  if (size <= 100 || choice.role == Role::length) sizes.insert(sizes.end(), {size - 2, size - 1});
  std::sort(sizes.begin(), sizes.end());
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  std::vector<std::int64_t> values;
  for (const std::uint64_t smaller : sizes) {
    if (smaller >= floor && smaller < size) values.push_back(moved(0, is_negative ? -smaller : smaller));
  }
  if (is_negative && choice.most > 0) values.push_back(moved(0, std::min(size, gap(0, choice.most))));
  return values;
}

/// Collects edits that each change the values at some places.
class ValueEdits {
 public:
  explicit ValueEdits(const Choices& choices) : choices_(choices) {}

  /// The edits up to the next call are about these places.
  void start(Places places) {
    places_ = std::make_shared<const Places>(std::move(places));
    resume_at_ = edits.size();
  }
  template <class Function>
  void add(Function new_value) {
    add_whole([new_value](Choices& choices, const Places& places) {
      for (const std::size_t at : places) choices[at].value = new_value(choices[at]);
    });
  }
  template <class Function>
  void add_whole(Function change) {
    const auto make = [&choices = choices_, places = places_, change] {
      Choices edited = choices;
      change(edited, *places);
      return edited;
    };
    edits.push_back({make, resume_at_});
  }

  std::vector<Edit> edits;

 private:
  const Choices& choices_;
  std::shared_ptr<const Places> places_;
  std::size_t resume_at_ = 0;
};

std::vector<std::int64_t> sorted_values(const Choices& choices, const Places& places) {
  std::vector<std::int64_t> values;
  for (const std::size_t at : places) values.push_back(choices[at].value);
  std::sort(values.begin(), values.end());
  return values;
}

/// Keeps which values are equal, and which is the greater.
void to_ranks(Choices& choices, const Places& places) {
  std::vector<std::int64_t> values = sorted_values(choices, places);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  std::int64_t origin = INT64_MAX;
  for (const std::size_t at : places) origin = std::min(origin, origin_of(choices[at]));
  for (const std::size_t at : places) {
    const auto rank = std::lower_bound(values.begin(), values.end(), choices[at].value) - values.begin();
    choices[at].value = moved(origin, static_cast<std::uint64_t>(rank));
  }
}

void to_sorted(Choices& choices, const Places& places) {
  const std::vector<std::int64_t> values = sorted_values(choices, places);
  for (std::size_t index = 0; index < places.size(); ++index) choices[places[index]].value = values[index];
}

/// Keeps the differences.
void to_shifted(Choices& choices, const Places& places) {
  std::uint64_t room = UINT64_MAX;
  for (const std::size_t at : places) {
    const std::int64_t origin = std::min(origin_of(choices[at]), origin_of(choices[places[0]]));
    room = std::min(room, choices[at].value > origin ? gap(origin, choices[at].value) : 0);
  }
  for (const std::size_t at : places) choices[at].value = moved(choices[at].value, -room);
}

void add_list_edits(ValueEdits& edits, const Places& places) {
  edits.start(places);
  edits.add(origin_of);
  edits.add_whole(to_ranks);
  edits.add_whole(to_shifted);
  for (const std::int64_t divisor : {1'000'000, 1000, 10, 2}) {
    edits.add([divisor](const Choice& choice) { return choice.value / divisor; });
  }
  edits.add_whole(to_sorted);
}

}  // namespace

std::vector<Edit> list_simplifications_of(const Choices& choices) {
  ValueEdits edits(choices);
  const std::vector<Places> sites = places_by_site(choices, 0, choices.size());
  std::vector<bool> is_count(choices.size());
  for (const Dimension& dimension : dimensions_of(choices)) {
    if (dimension.count_at) is_count[*dimension.count_at] = true;
  }
  // Sites whose values are compared with each other must change together.
  for (const Role role : {Role::value, Role::letter}) {
    Places all;
    for (std::size_t at = 0; at < choices.size(); ++at) {
      if (choices[at].role == role && !is_count[at]) all.push_back(at);
    }
    if (all.size() > 1) add_list_edits(edits, all);
  }
  for (const Places& places : sites) {
    if (places.size() > 1 && choices[places[0]].role != Role::more) add_list_edits(edits, places);
  }
  for (const Places& places : sites) {
    for (std::size_t parts = 2; parts <= 16 && 2 * parts <= places.size(); parts *= 2) {
      for (std::size_t part = 0; part < parts; ++part) {
        edits.start({places.data() + part * places.size() / parts, places.data() + (part + 1) * places.size() / parts});
        edits.add(origin_of);
      }
    }
  }
  return std::move(edits.edits);
}

std::vector<Edit> value_simplifications_of(const Choices& choices) {
  ValueEdits edits(choices);
  const auto add_lowerings = [&](const Places& places) {
    edits.start(places);
    for (const std::int64_t value : simpler_values(choices[places[0]])) {
      edits.add([value](const Choice&) { return value; });
    }
  };
  std::map<std::pair<bool, std::int64_t>, Places> equals;
  const std::size_t count = choices.size() <= 4 * most_single_values ? std::min(choices.size(), most_single_values) : 4;
  for (std::size_t at = 0; at < count; ++at) {
    add_lowerings({at});
    equals[{choices[at].role == Role::letter, choices[at].value}].push_back(at);
  }
  for (const auto& [value, places] : equals) {
    if (places.size() > 1) add_lowerings(places);
  }
  // Two values may matter only by their difference.
  for (std::size_t at = 0; at < std::min<std::size_t>(count, 24); ++at) {
    for (std::size_t other = at + 1; other < std::min(count, at + 4); ++other) {
      if (choices[at].value == origin_of(choices[at]) || choices[other].value <= origin_of(choices[other])) continue;
      edits.start({at, other});
      edits.add_whole(to_shifted);
      edits.add([](const Choice& choice) { return choice.value / 2; });
      edits.add([](const Choice& choice) {
        return choice.value > 0 && choice.value <= 100 ? choice.value - 1 : choice.value;
      });
    }
  }
  return std::move(edits.edits);
}

}  // namespace semo::app::inputs
