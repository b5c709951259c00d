#include "core/check/steps/doubts.hpp"

#include "core/text/unicode.hpp"

namespace semo::app {
namespace {

struct DropTally {
  std::size_t count = 0;
  const std::string* input = nullptr;  // The shortest.
  const Drop* drop = nullptr;
};

Text reason_for(Drop::Kind kind) {
  switch (kind) {
    case Drop::Kind::illegal: return {"입력 조건에 맞지 않아서", "as not legal"};
    case Drop::Kind::reference_failed: return {"기준 풀이가 실패해서", "because a reference fails"};
    case Drop::Kind::disagreement: return {"기준 답끼리 달라서", "because the references disagree"};
    default: return {"맞는지 가릴 수 없어서", "because nothing can tell whether the output is right"};
  }
}

// An acceptance then says little about speed.
void warn_of_small_inputs(Findings& findings, const Jury& jury) {
  constexpr std::int64_t least_large_limit = 1000;
  for (const inputs::SizeLimit& size : jury.sizes()) {
    if (!size.adds_length || size.most < least_large_limit || size.reached >= size.most / 10) continue;
    return findings.warnings.push_back({"limit_not_reached", unreached_limit(size)});
  }
}

}  // namespace

void add_doubts(Findings& findings, const Trials& trials) {
  std::map<Drop::Kind, DropTally> tallies;
  for (const auto& [input, drop] : trials.dropped()) {
    if (trials.jury().find(input) == nullptr) continue;  // It was only a try at shrinking.
    DropTally& tally = tallies[drop.kind];
    if (tally.count == 0 || input.size() < tally.input->size()) tally = {tally.count, &input, &drop};
    ++tally.count;
    ++findings.dropped;
  }
  for (const auto& [kind, tally] : tallies) {
    if (kind == Drop::Kind::unanswered) {
      if (trials.by_input().empty()) throw Failure(Fault::bad_input, tally.drop->cause);
      findings.warnings.push_back({"dropped", say("테스트 {}개는 실행만 하고 답은 비교하지 못했습니다. {}",
                                                  "{} cases were run, but their answers were not compared; {}",
                                                  tally.count, tally.drop->cause)});
      continue;
    }
    const Message text =
        say("테스트 {0}개를 {2} 뺐습니다. 예: 입력 {3}에서 {4}", "dropped {} case{} {}; on {}: {}", tally.count,
            tally.count == 1 ? "" : "s", reason_for(kind), in_quotes(*tally.input), tally.drop->cause);
    if (trials.by_input().empty() && !tallies.contains(Drop::Kind::unanswered)) {
      throw Failure(Fault::bad_input, say("{}: 채점에 쓸 수 있는 테스트가 하나도 없습니다. {}",
                                          "{}: not one case can be used: {}", trials.judging().name, text));
    }
    findings.warnings.push_back({"dropped", text});
  }
  if (findings.verdict == Verdict::accepted) warn_of_small_inputs(findings, trials.jury());
  for (const Failure& omission : trials.jury().omissions()) {
    findings.warnings.push_back({"unused", say("쓰지 못한 부분: {}", "went on without {}", omission.message())});
  }
}

}  // namespace semo::app
