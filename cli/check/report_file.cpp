#include "cli/check/report_file.hpp"

#include <algorithm>

#include "cli/check/class_files.hpp"
#include "cli/check/problem_finder.hpp"
#include "core/text/words.hpp"
#include "platform/file_status.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace semo::app {
namespace {

bool is_named_as(const std::string& path, std::string_view extensions) {
  return is_among(ascii_lower_case(path.substr(path.rfind('.') + 1)), extensions) && holds(path, ".");
}

bool is_read_by(const Request& request, const std::vector<Row>& rows, const std::string& path) {
  std::vector<std::string> inputs = request.words;
  for (const Row& row : rows) inputs.push_back(row.submission.name);
  for (const Option* each : {&option::against, &option::input_format})
    inputs.push_back(request.text(*each).value_or(""));
  return std::any_of(inputs.begin(), inputs.end(), [&](const std::string& input) { return is_same_file(input, path); });
}

}  // namespace

void require_safe_outputs(const Request& request, const std::vector<Row>& rows) {
  if (const std::optional<std::string> path = request.text(option::save_input)) {
    if (is_read_by(request, rows, *path) || toolchain_for(*path) != nullptr || is_named_as(*path, "ipynb zip")) {
      throw Failure(Fault::bad_input, say("{}: -o는 반례를 저장할 파일입니다. 소스 파일에는 덮어쓰지 않습니다",
                                          "{}: -o saves the failing input, and will not write over a source", *path));
    }
    require_writable(*path);
  }
  const std::optional<std::string> path = request.text(option::report);
  if (!path) return;
  if (!is_named_as(*path, "csv html htm")) {
    throw Failure(Fault::bad_input, say("{}: --report의 파일 이름은 .csv나 .html로 끝나야 합니다",
                                        "{}: the file of --report must end in .csv or .html", *path));
  }
  if (request.text(option::save_input) == path)
    throw Failure(Fault::bad_input,
                  Text("-o와 --report에 같은 파일을 줄 수 없습니다", "-o and --report need a file each"));
  const bool may_be_someones = (is_link(*path) && is_file(*path)) || is_read_by(request, rows, *path);
  if (may_be_someones && !is_earlier_report(*path)) {
    throw Failure(Fault::bad_input,
                  say("{}: 채점할 파일이거나 다른 파일의 링크라서 보고서로 덮어쓰지 않습니다",
                      "{}: it is among the files to check, or a link, and --report will not write over it", *path));
  }
  require_writable(*path);
}

void write_report(const Request& request, const std::vector<Row>& rows) {
  if (const std::optional<std::string> path = request.text(option::report))
    write_file(*path, (is_named_as(*path, "csv") ? csv_report : html_report)(rows, request.language));
}

}  // namespace semo::app
