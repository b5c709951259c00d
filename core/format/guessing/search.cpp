// A depth-first search for the cheapest sketch. A part costs the more, the less often problems have it.

#include <algorithm>
#include <map>

#include "core/format/guessing/sketch.hpp"
#include "core/text/words.hpp"

namespace semo::app::format::guessing {
namespace {

constexpr int line_cost = 20;
constexpr int single_cost = 10;
constexpr int list_cost = 4;
constexpr int own_length_cost = 12;  // K B[K]
constexpr int repeat_cost = 5;
constexpr int fixed_count_cost = 42;
constexpr int alternatives_cost = 55;
constexpr int text_cost = 48;
constexpr int mixed_column_cost = 70;
constexpr int counted_cost = 24;
constexpr int until_line_cost = 5;
constexpr int until_end_cost = 50;
constexpr std::size_t most_steps = 8;
constexpr std::size_t most_counts = 12;

struct Candidate {
  Step step;
  int cost;
};

bool is_last_line(const Words& words) {
  return std::all_of(words.begin(), words.end(), [](std::string_view word) {
    return is_among(ascii_lower_case(word), "0 -1 0.0 -1.0 # * . end eoi endofinput");
  });
}

// What the lines say against a row, beyond their lengths; nothing if they rule it out.
std::optional<int> doubt_of(const Row& row, const std::vector<const Words*>& lines) {
  std::map<std::string_view, std::size_t> lengths;
  std::map<std::size_t, bool> columns;
  bool has_words = false;
  bool has_numbers_alone = false;
  bool is_keyed = true;
  bool is_even = true;
  bool is_mixed = false;
  for (const Words* words : lines) {
    is_keyed = is_keyed && lengths.try_emplace((*words)[0], words->size()).first->second == words->size();
    has_numbers_alone = has_numbers_alone || std::all_of(words->begin(), words->end(), is_number);
    is_even = is_even && words->size() == lines[0]->size();
    for (std::size_t at = 0; at < words->size(); ++at) {
      const bool is_word = !is_number((*words)[at]);
      has_words = has_words || is_word;
      is_mixed = is_mixed || columns.try_emplace(std::min(at, row.singles), is_word).first->second != is_word;
    }
  }
  constexpr std::size_t most_alternatives = 8;
  if (row.kind == Row::Kind::text) {
    if (!has_words) return std::nullopt;
    return (lengths.size() < lines.size() ? 20 : 0) + (has_numbers_alone ? 150 : 0);
  }
  if (row.kind == Row::Kind::values) return is_mixed ? mixed_column_cost : 0;
  if (!is_keyed || is_even || lengths.size() > most_alternatives) return std::nullopt;
  return lengths.size() == lines.size() ? 10 : 0;
}

class Search {
 public:
  explicit Search(const std::vector<Sample>& samples) : samples_(samples) {}

  std::optional<Sketch> run() {
    const auto all = [&](const auto& holds) { return std::all_of(samples_.begin(), samples_.end(), holds); };
    if (all([&](const Sample& sample) {
          return sample.size() > 1 && sample.back() == samples_[0].back() && is_last_line(sample.back());
        })) {
      start(Sketch::Cases::until_line, until_line_cost);
    }
    start(Sketch::Cases::one, 0);
    if (all([](const Sample& sample) { return sample[0].size() == 1 && count_in(sample[0][0]) > 0; })) {
      start(Sketch::Cases::counted, counted_cost);
    }
    start(Sketch::Cases::until_end, until_end_cost);
    return best_;
  }

 private:
  void start(Sketch::Cases cases, int cost) {
    constexpr std::int64_t most_work = 400'000;  // Lines matched.
    work_left_ = most_work;
    sketch_ = {cases, {}};
    extend(std::vector<Progress>(samples_.size(), {.line = cases == Sketch::Cases::counted ? 1U : 0U}), cost);
  }

  [[nodiscard]] int uses_of(std::size_t value) const {
    const auto uses = [&](const std::optional<Count>& count) {
      return count && std::count(count->values.begin(), count->values.end(), value) > 0;
    };
    return static_cast<int>(std::count_if(sketch_.steps.begin(), sketch_.steps.end(),
                                          [&](const Step& step) { return uses(step.rounds) || uses(step.row.list); }));
  }

  // The counts that the known values give. One that nothing has used yet is the likeliest.
  [[nodiscard]] std::vector<std::pair<Count, int>> counts(std::size_t known) const {
    std::vector<std::pair<Count, int>> all;
    for (std::size_t value = 0; value < std::min(known, most_counts); ++value) {
      const int cost = uses_of(value) > 0 ? 2 : 0;
      all.push_back({{.values = {value}}, cost});
      all.push_back({{.values = {value}, .offset = -1}, cost + 6});
      all.push_back({{.values = {value}, .offset = 1}, cost + 16});
      all.push_back({{.values = {value}, .factor = 2}, cost + 14});
    }
    if (known >= 2) all.push_back({{.values = {0, 1}}, 22});
    if (known >= 1) all.push_back({{.values = {0, 0}}, 22});
    return all;
  }

  [[nodiscard]] std::vector<Candidate> candidates(const std::vector<Progress>& progress) const {
    const std::size_t known = progress[0].values.size();
    std::size_t guide = 0;
    while (guide < samples_.size() && progress[guide].line >= samples_[guide].size()) ++guide;
    if (guide == samples_.size()) return {};
    const Sample& sample = samples_[guide];
    const std::size_t width = sample[progress[guide].line].size();
    const auto fixed = [](std::size_t number) { return Count{.factor = static_cast<std::int64_t>(number)}; };

    std::vector<Candidate> rows;
    if (width <= 8) rows.push_back({{{}, {.singles = width}}, single_cost * static_cast<int>(width)});
    if (width > 4) rows.push_back({{{}, {.list = fixed(width)}}, fixed_count_cost + 12});
    for (const auto& [count, cost] : counts(known)) rows.push_back({{{}, {.list = count}}, list_cost + cost});
    for (std::size_t singles = 1; singles <= 3; ++singles) {
      for (const std::int64_t factor : {1, 2}) {
        const int cost = single_cost * static_cast<int>(singles) + own_length_cost * static_cast<int>(factor);
        const int alone = known == 0 && sketch_.cases == Sketch::Cases::one ? 25 : 0;
        rows.push_back({{{}, {.singles = singles, .list = Count{{known + singles - 1}, factor}}}, cost + alone});
      }
    }
    rows.push_back({{{}, {.kind = Row::Kind::text}}, text_cost});
    std::vector<Candidate> all = rows;
    rows.push_back({{{}, {.kind = Row::Kind::alternatives}}, alternatives_cost});
    rows.push_back({{{}, {.list = Count{.is_round = true}}}, 20});

    std::vector<std::pair<Count, int>> rounds = counts(known);
    std::size_t alike = 0;
    while (progress[guide].line + alike < sample.size() && sample[progress[guide].line + alike].size() == width)
      ++alike;
    if (alike > 2) rounds.emplace_back(fixed(alike), fixed_count_cost);
    for (const auto& [count, cost] : rounds) {
      for (const Candidate& row : rows) {
        const std::optional<Count>& list = row.step.row.list;
        // Few columns are more often fields than a table, unless the table is square or has a width of its own.
        int table = !list || list->values.empty() || row.step.row.singles > 0 ? 0
                    : width == 1                                              ? 12
                    : width == 2                                              ? 18
                                                                              : 8;
        if (table > 0 && list->values <= count.values) ++table;
        if (table > 0 && list->values == count.values && known > 1) table += width <= 3 ? 22 : 2;
        if (table > 0 && (list->offset != 0 || list->factor != 1)) table += 14;
        // In "N M", M counts the edges.
        const int first = !list && width > 1 && known > 1 && count.values == std::vector<std::size_t>{0} ? 1 : 0;
        all.push_back({{count, row.step.row}, repeat_cost + cost + row.cost + table + first});
      }
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const Candidate& one, const Candidate& other) { return one.cost < other.cost; });
    return all;
  }

  void weigh(int cost) {
    Matches matches;
    for (const Sample& sample : samples_) {
      work_left_ -= static_cast<std::int64_t>(sample.size());
      if (!match_all(sketch_, sample, matches)) return;
    }
    for (std::size_t at = 0; at < matches.size(); ++at) {
      const std::optional<int> doubt = doubt_of(sketch_.steps[at].row, matches[at]);
      if (!doubt || matches[at].empty()) return;
      cost += *doubt;
    }
    // N and then N lines needs no cases.
    if (sketch_.cases == Sketch::Cases::counted && sketch_.steps.size() == 1) cost += 12;
    if (cost >= best_cost_) return;
    best_ = sketch_;
    best_cost_ = cost;
  }

  void extend(const std::vector<Progress>& progress, int cost) {
    if (!sketch_.steps.empty()) weigh(cost);
    if (sketch_.steps.size() == most_steps) return;
    for (const Candidate& candidate : candidates(progress)) {
      if (work_left_ < 0 || cost + line_cost + candidate.cost >= best_cost_) return;
      std::vector<Progress> next = progress;
      bool fits = true;
      for (std::size_t at = 0; at < samples_.size() && fits; ++at) {
        fits = match(candidate.step, samples_[at], next[at]);
        work_left_ -= 1 + static_cast<std::int64_t>(next[at].line - progress[at].line);
      }
      const auto is_still = [](const Progress& one, const Progress& other) { return one.line == other.line; };
      if (!fits || std::equal(next.begin(), next.end(), progress.begin(), is_still)) continue;
      sketch_.steps.push_back(candidate.step);
      extend(next, cost + line_cost + candidate.cost);
      sketch_.steps.pop_back();
    }
  }

  const std::vector<Sample>& samples_;
  Sketch sketch_;
  std::optional<Sketch> best_;
  int best_cost_ = 500;
  std::int64_t work_left_ = 0;
};

}  // namespace

std::optional<Sketch> search(const std::vector<Sample>& samples) { return Search(samples).run(); }

}  // namespace semo::app::format::guessing
