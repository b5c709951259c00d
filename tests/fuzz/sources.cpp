// The judge's adaptation of a solution. The first line is the file's name, which gives its language.

#include <algorithm>

#include "core/check/languages/adapt.hpp"
#include "core/text/unicode.hpp"
#include "tests/fuzz/targets.hpp"

namespace semo::fuzz {

void sources(const std::string& bytes) {
  const std::size_t line_end = bytes.find('\n');
  if (line_end == std::string::npos) return;
  const std::string path = bytes.substr(0, line_end);
  const std::string source = bytes.substr(line_end + 1);
  const app::Toolchain* toolchain = app::toolchain_for(path);
  if (toolchain == nullptr) return;

  const std::vector<app::Reading> readings = app::readings_of(source, path, *toolchain, "solution");
  require(!readings.empty(), "there is a way to take every file");
  const bool plain_lines = app::is_utf8(source) && source.find_first_of(std::string("\r\0", 2)) == std::string::npos;
  const auto lines_in = [](const std::string& text) { return std::count(text.begin(), text.end(), '\n'); };
  for (const app::Reading& reading : readings) {
    require(app::is_utf8(reading.text), "the copy is UTF-8");
    require(!plain_lines || lines_in(reading.text) == lines_in(source), "line numbers never change");
    require(!reading.name.empty() && !reading.name.starts_with('-') && reading.name.find('/') == std::string::npos,
            "the copy's name is that of a file in its folder");
  }
}

}  // namespace semo::fuzz
