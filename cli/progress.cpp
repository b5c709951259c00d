#include "cli/progress.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "core/text/unicode.hpp"
#include "platform/console.hpp"

namespace semo::app {

std::function<bool(double)> progress_bar(const Message& label, Language language) {
  if (!is_terminal(Stream::error)) return {};
  using Clock = std::chrono::steady_clock;
  return [label, language, start = Clock::now(), next_at = 1.0](double share) mutable {
    const double elapsed = std::chrono::duration<double>(Clock::now() - start).count();
    if (elapsed < next_at) return true;
    next_at = elapsed + 0.1;
    share = std::clamp(share, 0.0, 1.0);
    constexpr std::size_t width = 20;
    const std::string bar = padded(std::string(static_cast<std::size_t>(share * width), '#'), width);
    Message line = say("{} [{}] {:.0f}%", "{} [{}] {:.0f}%", label, bar, 100 * share);
    if (share > 0) line = line + say(", {} 남음", ", {} left", duration(std::ceil(elapsed * (1 - share) / share)));
    // A line that wraps could not be erased.
    const bool fits = display_width(line.in(language)) < terminal_columns(Stream::error);
    show_status(fits ? line.in(language) : formatted("{:.0f}%", 100 * share));
    return true;
  };
}

}  // namespace semo::app
