#include "cli/check/class_files.hpp"

#include <algorithm>

#include "core/check/reports/rows.hpp"
#include "platform/file_status.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace semo::app {
namespace {

void add_paths_below(const std::string& folder, std::vector<std::string>& paths) {
  const std::string inside = folder.ends_with('/') ? folder : folder + "/";
  for (const std::string& name : names_in(folder, "")) {
    if (is_litter(name)) continue;
    const std::string path = inside + name;
    if (is_folder(path) && !is_link(path) && !listing_fault(path)) {
      add_paths_below(path, paths);
    } else {
      paths.push_back(path);
    }
  }
}

void require_listing(const std::string& folder) {
  if (const std::optional<Message> fault = listing_fault(folder)) {
    throw Failure(Fault::bad_input,
                  say("{}: 폴더를 읽을 수 없습니다: {}", "{}: the folder cannot be read: {}", folder, *fault));
  }
}

// Opening a pipe or a device would wait for ever.
void require_plain_file(const std::string& path, const std::string& root, bool is_untrusted) {
  if (is_link(path) && (!is_file(path) || (is_untrusted && !lies_within(path, root)))) {
    throw Failure(Fault::bad_input, Text("이 폴더 안의 파일을 가리키지 않는 링크입니다",
                                         "it is a link, and not to a file in this folder"));
  }
  if (is_folder(path)) require_listing(path);
  if (!is_file(path)) throw Failure(Fault::bad_input, Text("일반 파일이 아닙니다", "it is not a regular file"));
}

HandIn hand_in_at(const std::string& path, const std::string& root, bool is_untrusted) {
  HandIn file{.name = path, .root_size = root.size()};
  try {
    if (!file.was_typed()) require_plain_file(path, root, is_untrusted);
    if (const std::size_t most = most_bytes_of(kind_of(path)); most > 0) file.bytes = read_file(path, most);
    if (is_earlier_report(path)) file.left_out = Text("semo가 쓴 보고서", "a report of semo's");
  } catch (const Failure& failure) {
    file.fault = failure;
  }
  return file;
}

}  // namespace

std::vector<std::string> paths_below(const std::string& folder) {
  std::vector<std::string> paths;
  add_paths_below(folder, paths);
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::vector<HandIn> hand_ins_at(const std::vector<std::string>& paths, bool is_untrusted) {
  UnpackAllowance allowance;
  std::vector<HandIn> files;
  for (const std::string& root : paths) {
    if (is_folder(root)) require_listing(root);
    const std::vector<std::string> found = is_folder(root) ? paths_below(root) : std::vector{root};
    if (found.empty()) {
      files.push_back({.name = root, .root_size = root.size()});
      files.back().fault =
          Failure(Fault::bad_input, Text("폴더에 소스 파일이 없습니다", "the folder has no source file"));
    }
    for (const std::string& path : found) add_unpacked(hand_in_at(path, root, is_untrusted), allowance, files);
  }
  leave_out_by_products(files);
  return files;
}

bool is_earlier_report(const std::string& path) {
  if (!is_among(extension_of(path), "csv html htm") || !is_file(path)) return false;
  std::string start(512, '\0');
  start.resize(open_file(path)->read(start));
  return is_csv_report(start) || is_html_report(start);
}

}  // namespace semo::app
