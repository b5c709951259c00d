#include "core/check/steps/trial.hpp"

#include "core/check/languages/complaints.hpp"

namespace semo::app {
namespace {

Message crash_wording(Crash crash, int signal) {
  switch (crash) {
    case Crash::bad_access:
      return Text("잘못된 메모리에 접근했습니다. 배열 범위와 재귀 깊이를 확인하세요.",
                  "It touched memory that is not its own: look at array bounds and at the depth of recursion.");
    case Crash::division: return Text("0으로 나눴습니다(SIGFPE).", "It divided by zero (SIGFPE).");
    case Crash::abort: return Text("실행을 스스로 중단했습니다(SIGABRT).", "It aborted (SIGABRT).");
    case Crash::trap:
      return Text("실행 중 검사에 걸려 멈췄습니다. 오버플로, 배열 범위, 빠진 return을 확인하세요.",
                  "It stopped at a trap: look for an overflow, an index out of range or a missing return.");
    default: return say("{}번 시그널을 받고 끝났습니다.", "It was ended by signal {}.", signal);
  }
}

std::pair<Verdict, Message> judge_ending(const Program& program, const Ran& ran, std::size_t input_size) {
  const ProcessLimits& limits = program.limits.process;
  const auto [ending, code, seconds] = ran.usage;
  const bool failed = ending == Ending::signalled || (ending == Ending::exited && code != 0);
  const bool timed_out = ending == Ending::cpu_limit || ending == Ending::wall_limit;
  // A slow runtime can print for all of its time and still not reach the output limit.
  const bool flooded = timed_out && ran.printed > 256 * (input_size + 1024);

  if (ending == Ending::output_limit || flooded) {
    return {Verdict::output_limit, Text("출력이 너무 많습니다.", "It wrote too much.")};
  }
  if (ending == Ending::memory_limit || (failed && ran_out_of_memory(*program.toolchain, ran))) {
    return {Verdict::memory_limit, say("메모리를 {}보다 많이 썼습니다.", "It needed more than {} of memory.",
                                       byte_size(static_cast<double>(program.limits.heap)))};
  }
  if (ending == Ending::wall_limit) {
    return {Verdict::time_limit, say("{:g}초가 지나도 잠들어 있거나 무언가를 기다리고 있었습니다.",
                                     "It was still asleep, or waiting, after {:g} s.", limits.wall_seconds)};
  }
  if (ending == Ending::cpu_limit) {
    return {Verdict::time_limit,
            say("CPU 시간을 {:g}초보다 많이 썼습니다.", "It needed more than {:g} s of CPU time.", limits.cpu_seconds)};
  }
  if (ending == Ending::process_limit) {
    return {Verdict::runtime_error,
            say("프로세스를 {}개보다 많이 만들었습니다.", "It started more than {} processes.", most_processes)};
  }
  if (ending == Ending::signalled) return {Verdict::runtime_error, crash_wording(ran.crash, code)};
  if (failed) return {Verdict::runtime_error, say("종료 코드가 {}입니다.", "It exited with code {}.", code)};
  return {Verdict::accepted, {}};
}

Trial judged(const Program& program, const Judging& judging, const std::string& input, Ran ran) {
  auto [verdict, ending] = judge_ending(program, ran, input.size());
  Trial trial{.input = input,
              .expected = judging.answer(input),
              .got = tidied_output(program.as_function ? ran.result : ran.output),
              .verdict = verdict,
              .ending = std::move(ending),
              .read_input = ran.read_input,
              .seconds = ran.usage.seconds};
  if (verdict == Verdict::accepted && !is_same_answer(trial.got, trial.expected, judging.lines_in_any_order)) {
    trial.verdict = Verdict::wrong_answer;
  }
  if (trial.verdict != Verdict::accepted || program.sanitized) {
    trial.errors = in_users_terms(std::move(ran.errors), program);
  }
  return trial;
}

}  // namespace

Task<Trial> run_trial(Machine& machine, const Program& program, const Judging& judging, const std::string& input) {
  const Run order{.program = program.id, .input = input, .limits = program.limits};
  Ran ran = co_await machine.run(order);
  co_return judged(program, judging, input, std::move(ran));
}

}  // namespace semo::app
