#include "cli/check/examine_here.hpp"

#include "cli/check/neighbour_files.hpp"
#include "cli/progress.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "platform/interrupts.hpp"
#include "platform/pool.hpp"
#include "platform/programs.hpp"
#include "platform/shortages.hpp"

namespace semo::app {
namespace {

std::function<void(const CheckProgress&)> progress_line(Language language) {
  return [language, stage = std::size_t{0}, bar = std::function<bool(double)>()](const CheckProgress& now) mutable {
    if (now.stage != stage) {
      stage = now.stage;
      bar = progress_bar(now.label, language);
      show_status(now.label.in(language));  // The bar comes only after a second.
    }
    if (bar) bar(now.share);
  };
}

}  // namespace

Workplace workplace_of(const Request& request) {
  return {
      .threads = request.host().thread_count(), .sandbox = request.has(option::sandbox), .language = request.language};
}

void drive_here(Machine& machine, const Workplace& workplace, const Submission* submission) {
  require_real_linux();
  const OrderlyInterrupts interrupts;
  Programs programs(workplace.sandbox);
  const auto perform = [&](const Order& order, const std::atomic<bool>& abandon) -> Reply {
    if (const auto* build = std::get_if<Build>(&order)) return programs.build(*build, abandon);
    if (const auto* run = std::get_if<Run>(&order)) return programs.run(*run, abandon);
    if (submission == nullptr) return std::vector<SourceFile>();
    return neighbour_files(*submission, std::get<Read>(order), workplace.sandbox);
  };
  drive(machine, perform, progress_line(workplace.language));
}

Findings examine_here(Submission submission, const CheckSettings& settings, const Workplace& workplace) {
  if (submission.command.empty()) submission.bytes = read_file(submission.name, longest_source);
  Machine machine(workplace.threads);
  const Task<Findings> check = examine(machine, submission, settings);
  drive_here(machine, workplace, &submission);
  return check.result();
}

}  // namespace semo::app
