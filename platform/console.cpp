#include "platform/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "core/text/failure.hpp"
#include "platform/files.hpp"

namespace semo::app {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";
std::atomic<bool> status_shown = false;

bool understands_escapes(Stream stream) {
  const char* term = std::getenv("TERM");
  return is_terminal(stream) && (term == nullptr || std::string_view(term) != "dumb");
}

void write_error(std::string_view text) {
  [[maybe_unused]] const ssize_t ignored = write(STDERR_FILENO, text.data(), text.size());  // Nowhere to report it.
}

[[noreturn]] void fail_to_print() {
  if (errno == EPIPE) std::_Exit(0);  // SIGPIPE was ignored; the reader has all that it wants.
  throw Failure(Fault::environment,
                say("표준 출력에 쓸 수 없습니다: {}", "cannot write to stdout: {}", system_error_text(errno)));
}

// Ctrl-C keeps its default meaning, and only wipes the status first. A verb's own handler is left alone.
void wipe_status_on_interrupt() {
  struct sigaction action {};
  if (sigaction(SIGINT, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) return;
  action.sa_handler = [](int number) {
    clear_status();
    std::raise(number);
  };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
}

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

bool wants_colour(Stream stream) {
  const char* no_colour = std::getenv("NO_COLOR");
  return (no_colour == nullptr || *no_colour == '\0') && understands_escapes(stream);
}

std::size_t terminal_columns(Stream stream) {
  winsize size{};
  return ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void print(std::string_view text) {
  clear_status();
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_print();
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_to_print();
}

void print_error(std::string_view text) {
  clear_status();
  write_error(text);
}

void show_status(std::string_view line) {
  if (!understands_escapes(Stream::error)) return;
  wipe_status_on_interrupt();
  status_shown = true;
  write_error(std::string(erase_line).append(line));
}

void clear_status() {
  if (status_shown.load(std::memory_order_relaxed) && status_shown.exchange(false)) write_error(erase_line);
}

}  // namespace semo::app
