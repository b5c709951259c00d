#pragma once

#include <cstddef>
#include <string_view>

namespace semo::app {

enum class Stream { input = 0, output = 1, error = 2 };

[[nodiscard]] bool is_terminal(Stream stream);
/// A terminal that understands escape codes, and NO_COLOR is not set.
[[nodiscard]] bool wants_colour(Stream stream);
/// 80 where the stream is not a terminal.
[[nodiscard]] std::size_t terminal_columns(Stream stream);

/// Buffered, to stdout. A fault is an `environment` Failure; a closed pipe ends the program quietly.
void print(std::string_view text);
void flush_output();
/// To stderr as it is, on a line cleared of the status.
void print_error(std::string_view text);

/// A line on a terminal's stderr that the next status, or any other output, replaces. Elsewhere it does nothing.
void show_status(std::string_view line);
/// Safe in a signal handler.
void clear_status();

}  // namespace semo::app
