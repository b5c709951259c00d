#include "core/inputs/shrink/dimension.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace semo::app::inputs {
namespace {

constexpr std::size_t most_dimensions = 48;

/// The loop that has an element for every `stride` choices of a site.
Loop loop_of(const Places& places, std::size_t stride, const std::vector<Places>& sites) {
  Loop loop{{}, places.back() + 1};
  for (std::size_t index = 0; index < places.size(); index += stride) loop.starts.push_back(places[index]);
  for (const Places& other : sites) {
    const bool is_inside = other.front() > places.front() && other.front() < places.back();
    if (is_inside) loop.end = std::max(loop.end, other.back() + 1);
  }
  return loop;
}

/// How many choices of a site make one element, or 0 if the site has nothing to do with the count.
std::size_t stride_for(std::size_t times, std::size_t size) {
  if (times + 1 >= size && times <= size + 1) return 1;
  if (times % size == 0) return times / size;
  return size > 1 && times == 2 * (size - 1) ? 2 : 0;
}

bool names_elements(const Choices& choices, const Places& places, std::size_t size) {
  std::int64_t floor = INT64_MAX;
  std::int64_t ceiling = INT64_MIN;
  for (const std::size_t at : places) {
    floor = std::min(floor, choices[at].least);
    ceiling = std::max(ceiling, choices[at].most);
  }
  const auto last = static_cast<std::int64_t>(size);
  return choices[places[0]].role == Role::value && floor >= -1 && floor <= 2 && ceiling >= last - 2 && ceiling <= last;
}

void find_edges(const Choices& choices, const std::vector<Places>& sites, Dimension& dimension) {
  for (std::size_t index = 0; index < dimension.labels.size() && !dimension.edges; ++index) {
    const Places& first = dimension.labels[index];
    EdgeList edges;
    if (index + 1 < dimension.labels.size() && dimension.labels[index + 1].size() == first.size() &&
        (first.size() == 1 || dimension.labels[index + 1][0] < first[1])) {
      edges = {loop_of(first, 1, sites), first, dimension.labels[index + 1], {}};
    } else if (first.size() + 2 == 2 * dimension.size && dimension.size > 2) {
      edges.loop = loop_of(first, 2, sites);
      for (std::size_t end = 0; end < first.size(); ++end) (end % 2 == 0 ? edges.from : edges.to).push_back(first[end]);
    } else {
      continue;
    }
    for (const Places& site : sites) {
      const bool counts_them = choices[site[0]].value == static_cast<std::int64_t>(edges.from.size());
      if (site.size() == 1 && site[0] < first[0] && counts_them && !edges.count_at) edges.count_at = site[0];
    }
    if (edges.count_at || edges.from.size() + 1 == dimension.size) dimension.edges = std::move(edges);
  }
}

std::optional<Dimension> dimension_at(const Choices& choices, std::size_t at, std::size_t end) {
  const Choice& count = choices[at];
  const bool may_count = count.role == Role::value || count.role == Role::count || count.role == Role::length;
  if (!may_count || count.value <= std::max<std::int64_t>(count.least, 1) || count.value > 1 << 24) return std::nullopt;
  if (end - at < 3) return std::nullopt;
  Dimension dimension{at, static_cast<std::size_t>(count.value)};
  const std::vector<Places> sites = places_by_site(choices, at + 1, end);
  for (const Places& places : sites) {
    if (count.role != Role::length && names_elements(choices, places, dimension.size)) {
      dimension.labels.push_back(places);
      if (choices[places[0]].least == 0 && choices[places[0]].most < count.value) dimension.first_label = 0;
    }
    const std::size_t stride = places.size() > 1 ? stride_for(places.size(), dimension.size) : 0;
    if (stride > 1 && places.size() % dimension.size == 0) dimension.tables.push_back(places);
    const bool is_inside = !dimension.loops.empty() && places[0] < dimension.loops.back().end;
    if (stride > 0 && !is_inside) dimension.loops.push_back(loop_of(places, stride, sites));
  }
  find_edges(choices, sites, dimension);
  const bool has_labels = std::any_of(dimension.labels.begin(), dimension.labels.end(),
                                      [&](const Places& places) { return places.size() > 1 || dimension.edges; });
  if (dimension.loops.empty() && dimension.tables.empty() && !has_labels) return std::nullopt;
  return dimension;
}

}  // namespace

std::vector<Places> places_by_site(const Choices& choices, std::size_t begin, std::size_t end) {
  std::vector<Places> sites;
  std::unordered_map<Site, std::size_t> slots;
  for (std::size_t at = begin; at < end; ++at) {
    const auto [slot, is_new] = slots.try_emplace(choices[at].site, sites.size());
    if (is_new) sites.emplace_back();
    sites[slot->second].push_back(at);
  }
  return sites;
}

std::vector<Dimension> dimensions_of(const Choices& choices) {
  std::vector<Dimension> dimensions;
  for (const Places& places : places_by_site(choices, 0, choices.size())) {
    // It may be a list without a count.
    if (places.size() > 1 && (places[0] == 0 || choices[places[0]].role == Role::more)) {
      dimensions.push_back(
          {std::nullopt, places.size(), {{places, places[0] == 0 ? choices.size() : places.back() + 1}}});
    }
    // While a site has many lists, the cuts of the list that holds them do more.
    const std::size_t looked_at = places.size() > 200 ? 2 : places.size();
    for (std::size_t time = 0; time < looked_at && dimensions.size() < most_dimensions; ++time) {
      const std::size_t end = time + 1 < places.size() ? places[time + 1] : choices.size();
      if (auto dimension = dimension_at(choices, places[time], end)) dimensions.push_back(std::move(*dimension));
    }
  }
  return dimensions;
}

}  // namespace semo::app::inputs
