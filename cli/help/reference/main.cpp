// Usage: semo_reference_writer FOLDER SCRIPT...

#include <cstdio>
#include <span>

#include "cli/help/reference/reference.hpp"
#include "platform/files.hpp"

int main(int count, char** words) try {
  using namespace semo::app;
  if (count < 2) return 2;
  const std::string folder = words[1];
  write_file(folder + "/semo.1", man_page(Language::english));
  write_file(folder + "/semo.ko.1", man_page(Language::korean));
  for (const std::string path : std::span(words + 2, words + count)) {
    write_file(folder + path.substr(path.rfind('/')), completion_script(read_file(path, std::size_t{1} << 20)));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
