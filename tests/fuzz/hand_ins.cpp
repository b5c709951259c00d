// What a class hands in: zip files, notebooks and Markdown. The first line is the file's name, which gives its kind.

#include "core/check/hand_ins/solutions.hpp"
#include "tests/fuzz/targets.hpp"

namespace semo::fuzz {

void hand_ins(const std::string& bytes) {
  const std::size_t line_end = bytes.find('\n');
  if (line_end == std::string::npos) return;
  const std::string path = bytes.substr(0, line_end);
  app::UnpackAllowance allowance{.bytes = app::mebibyte, .files = 100};
  std::vector<app::HandIn> files;
  app::add_unpacked({.name = path, .bytes = bytes.substr(line_end + 1)}, allowance, files);
  require(!files.empty(), "every file gets a row");
  app::leave_out_by_products(files);
  std::size_t unpacked = 0;
  for (const app::HandIn& file : files) {
    require(file.name.starts_with(path), "a file is named after the zip file that held it");
    require(file.fault || !app::holds(file.name.substr(path.size()), "/../"), "no path leads out of a zip file");
    if (file.archive != nullptr) unpacked += file.bytes.size();
    try {
      const std::vector<app::Extract> extracts = app::solutions_in(file, "solution");
      require(!extracts.empty() && extracts[0].toolchain != nullptr, "a file yields code, or says why not");
    } catch (const app::Failure& failure) {
      require(!failure.message().ko.empty() && !failure.message().en.empty(), "a refusal has a cause");
    }
  }
  require(unpacked <= app::mebibyte, "no more is unpacked than is allowed");
}

}  // namespace semo::fuzz
