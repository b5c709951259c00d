#include "cli/check/marking.hpp"

#include <algorithm>

#include "cli/answers.hpp"
#include "cli/check/examine_here.hpp"
#include "cli/check/next_steps.hpp"
#include "cli/check/report_file.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"

namespace semo::app {
namespace {

Exit exit_for_row(const Row& row) {
  if (row.fault) return exit_for(row.fault->kind());
  return standing_of(row) == Standing::rejected ? Exit::rejected : Exit::done;
}

class Marker {
 public:
  Marker(const Request& request, const CheckSettings& settings, FailingInputs& earlier)
      : request_(request),
        settings_(settings),
        earlier_(earlier),
        style_{request.language, wants_colour(Stream::output)},
        as_json_(request.has(option::json)) {}

  void mark_single(Row& row, const Wrapping& wrapping) {
    const Findings& findings = examine_row(row, wrapping);
    const std::optional<std::string> save_as = request_.text(option::save_input);
    if (as_json_) {
      print_json(row_object(row));
    } else {
      print(findings_text(row.submission, findings, style_));
      if (findings.failure) print(next_steps(request_, row.submission, *findings.failure, save_as));
    }
    if (save_as && findings.failure) write_file(*save_as, findings.failure->input);
  }

  void mark_class(Roster& roster) {
    const VerdictTable table(roster.rows, style_);
    if (!as_json_) print(table.heading());
    for (std::size_t index = 0; index < roster.rows.size(); ++index) {
      Row& row = roster.rows[index];
      flush_output();
      try {
        if (!row.fault && !row.left_out) examine_row(row, roster.wrappings[index]);
      } catch (const Failure& failure) {
        row.fault = failure;
        request_.note(fault_with_name(row));  // The table has room for its first line only.
      }
      if (!as_json_) print(table.line(row));
      if (as_json_ && !row.left_out) print_json(row_object(row));
    }
    if (!as_json_) print("\n" + total_of(roster.rows).in(request_.language) + "\n");
    if (const std::size_t left_out = count_of(roster.rows, Standing::left_out); as_json_ && left_out > 0) {
      request_.note(say("파일 {}개는 제외했습니다. --json 없이 실행하면 이유가 나옵니다",
                        "some files were left out ({} of them); without --json, the table says why", left_out));
    }
  }

 private:
  const Findings& examine_row(Row& row, const Wrapping& wrapping) {
    CheckSettings settings = settings_;
    const std::string& name = row.submission.name;
    if (const auto known = earlier_.find(name); known != earlier_.end()) settings.first_input = known->second;
    Findings findings = examine_here(row.submission, settings, workplace_of(request_), wrapping.archive.get());
    findings.adapted.insert(findings.adapted.begin(), wrapping.changes.begin(), wrapping.changes.end());
    if (findings.failure) earlier_[name] = findings.failure->input;
    return row.findings.emplace(std::move(findings));
  }

  const Request& request_;
  const CheckSettings& settings_;
  FailingInputs& earlier_;
  ReportStyle style_;
  bool as_json_;
};

}  // namespace

Exit mark(const Request& request, const CheckSettings& settings, Roster& roster, FailingInputs& earlier) {
  if (!roster.is_single && request.has(option::save_input)) {
    throw Failure(Fault::bad_input, Text("-o는 파일 하나를 채점할 때만 쓸 수 있습니다. 여러 반례는 --json으로 받으세요",
                                         "-o goes with a single file; --json gives the inputs of several"));
  }
  require_safe_outputs(request, roster.rows);
  const auto lacks_sanitizer = [](const Row& row) {
    return !row.fault && !row.left_out && row.submission.toolchain->sanitize.empty();
  };
  if (settings.sanitize && std::any_of(roster.rows.begin(), roster.rows.end(), lacks_sanitizer)) {
    request.note(
        Text("--sanitize는 C, C++, Rust 파일에만 적용됩니다", "--sanitize applies only to C, C++ and Rust files"));
  }
  Marker marker(request, settings, earlier);
  if (roster.is_single) {
    marker.mark_single(roster.rows[0], roster.wrappings[0]);
  } else {
    marker.mark_class(roster);
  }
  write_report(request, roster.rows);
  Exit worst = Exit::done;
  for (const Row& row : roster.rows) worst = std::max(worst, exit_for_row(row));
  return worst;
}

}  // namespace semo::app
