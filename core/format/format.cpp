#include "core/format/format.hpp"

#include <algorithm>
#include <memory>

#include "core/format/reading/draft.hpp"
#include "core/format/running/walk.hpp"
#include "core/inputs/draw/scramble.hpp"

namespace semo::app::format {
namespace {

/// Makes choices near the simplest, or anywhere, only to see whether an input comes of them.
class Probe : public inputs::Chooser {
 public:
  struct Over : std::exception {};

  explicit Probe(std::uint64_t attempt) : attempt_(attempt) {}

  std::int64_t choose(const inputs::Ask& ask) override {
    // An input that has come this far is taken for possible.
    constexpr std::uint64_t enough = 2'000;
    is_rejected = ask.least > ask.most;
    if (is_rejected || ++choices_ > enough) throw Over();
    const bool is_size = ask.role == inputs::Role::count || ask.role == inputs::Role::length;
    const std::uint64_t reach = attempt_ == 0 ? 0 : is_size || attempt_ % 2 == 0 ? attempt_ % 16 : UINT64_MAX - 1;
    const std::uint64_t span = std::min(reach, inputs::gap(ask.least, ask.most));
    return inputs::moved(ask.least, inputs::scramble(attempt_, choices_) % (span + 1));
  }
  void write(std::string_view /*text*/) override {}
  void require(bool holds, std::uint32_t rule, std::initializer_list<std::int64_t> /*hints*/) override {
    if (holds) return;
    is_rejected = true;
    broken_rule = rule;
    throw Over();
  }

  bool is_rejected = false;
  std::optional<std::size_t> broken_rule;

 private:
  std::uint64_t attempt_;
  std::uint64_t choices_ = 0;
};

// Ranges do not reveal every contradiction: not that of N % 2 == 0 and N % 2 == 1.
void require_an_input(const Draft& draft) {
  constexpr std::uint64_t attempts = 100;
  const std::vector<Rule>& rules = draft.model.rules;
  Place place = rules.empty() ? Place() : rules.front().place;
  for (std::uint64_t attempt = 0; attempt < attempts; ++attempt) {
    Probe probe(attempt);
    try {
      return write_input(draft.model, probe);
    } catch (const Probe::Over&) {
      if (!probe.is_rejected) return;
      if (probe.broken_rule && *probe.broken_rule < rules.size()) place = rules[*probe.broken_rule].place;
    }
  }
  draft.file.fail(place,
                  Text("모든 규칙을 지키는 입력을 찾지 못했습니다. 제한이 서로 모순되지 않는지 확인하세요. 드물게만 "
                       "성립하는 조건은 정답 코드의 assert로 옮기세요",
                       "no input was found that keeps every rule; see whether the limits contradict each other, "
                       "and move a rule that seldom holds into an assert of the reference"));
}

}  // namespace

Format read_format(Cursor& file) {
  std::vector<Line> lines = read_lines(file);
  require_known_version(lines);
  Format format;
  const auto model = std::make_shared<Model>();
  Draft draft{file, format, *model};
  const auto rules = std::stable_partition(lines.begin(), lines.end(), [](const Line& line) { return !is_rule(line); });
  std::vector<Line> layout(lines.begin(), rules);
  if (!layout.empty()) read_layout(layout, draft);
  for (auto rule = rules; rule != lines.end(); ++rule) read_rule(*rule, draft);
  if (layout.empty()) {
    if (!lines.empty() && model->rules.empty()) return format;
    file.fail(model->rules.empty() ? Place() : model->rules.front().place,
              Text("입력의 모양이 없습니다. 'N M'이나 'A[N]'처럼 입력의 줄을 차례로 적으세요",
                   "there is no layout; write the lines of the input in order, such as 'N M' or 'A[N]'"));
  }
  bind_rules(draft);
  settle_limits(draft);
  require_an_input(draft);
  format.signature = model->signature;
  format.answer.is_json = model->signature.has_value();
  format.walks = {[model](inputs::Chooser& chooser) { write_input(*model, chooser); },
                  [model](std::string_view text) { return read_input(*model, text); }};
  return format;
}

}  // namespace semo::app::format
