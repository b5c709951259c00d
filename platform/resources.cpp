#include "platform/resources.hpp"

#include <gmp.h>

#include <csignal>
#include <cstdlib>

#include "platform/console.hpp"

namespace semo::app {
namespace {

std::string_view exhaustion_message;
int exhaustion_code = 0;

void* or_exit(void* block) {
  if (block != nullptr) return block;
  for (const std::string_view part : {std::string_view("semo: "), exhaustion_message, {"\n"}}) print_error(part);
  std::_Exit(exhaustion_code);
}

}  // namespace

void survive_exhaustion(std::string_view message, int code) {
  exhaustion_message = message;
  exhaustion_code = code;
  mp_set_memory_functions(
      [](std::size_t size) { return or_exit(std::malloc(size)); },
      [](void* block, std::size_t /*old*/, std::size_t size) { return or_exit(std::realloc(block, size)); }, nullptr);
  // A handler, unlike SIG_IGN, is not passed on to the programs that we start.
  std::signal(SIGXFSZ, [](int /*number*/) {});
}

}  // namespace semo::app
