#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace semo::app {

/// A new private folder that goes away with the object. Any fault is an `environment` Failure.
class TemporaryFolder {
 public:
  /// In $TMPDIR, or /tmp.
  TemporaryFolder();
  explicit TemporaryFolder(const std::string& parent);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  /// Absolute, and free of links.
  [[nodiscard]] const std::string& path() const { return path_; }
  /// Makes the folders in `name` too.
  void write(std::string_view name, std::string_view bytes) const;

 private:
  std::string path_;
};

[[nodiscard]] bool is_folder(const std::string& path);
/// Anything at all, even a link that leads nowhere.
[[nodiscard]] bool exists(const std::string& path);
[[nodiscard]] bool is_same_file(const std::string& first, const std::string& second);
/// Without "." and "..", but with its links.
[[nodiscard]] std::string absolute_path(const std::string& path);
/// Absolute and free of links, if it exists.
[[nodiscard]] std::string real_path(const std::string& path);
/// A fault is an `environment` Failure.
void make_folders(const std::string& path);

/// The files in a folder and below it, sorted, without the files and folders whose names are `unwanted`.
/// A folder that cannot be read is a `bad_input` Failure.
[[nodiscard]] std::vector<std::string> files_below(const std::string& folder,
                                                   const std::function<bool(std::string_view name)>& unwanted);

/// The names in a folder that end so, sorted; none if it cannot be read.
[[nodiscard]] std::vector<std::string> names_in(const std::string& folder, std::string_view ending);
/// Whether a path, with its links followed, is in or below the folder.
[[nodiscard]] bool lies_within(const std::string& path, const std::string& folder);

/// An environment variable; empty if it is not set.
[[nodiscard]] std::string variable(const char* name);

/// The absolute path of what a shell would run for that word.
[[nodiscard]] std::optional<std::string> find_program(const std::string& name);

}  // namespace semo::app
