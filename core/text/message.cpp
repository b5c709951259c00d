#include "core/text/message.hpp"

#include <array>

namespace semo::app {

Message operator+(const Message& first, const Message& second) { return {first.ko + second.ko, first.en + second.en}; }

Message verbatim(std::string_view text) { return {std::string(text), std::string(text)}; }

std::string byte_size(double bytes) {
  constexpr std::array units{"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  std::size_t unit = 0;
  // From 999.5 on, three digits would round to 1e+03.
  for (; bytes >= 999.5 && unit + 1 < units.size(); ++unit) bytes /= 1024;
  return formatted("{:.3g} {}", bytes, units[unit]);
}

Message duration(double seconds) {
  constexpr double minute = 60;
  constexpr double hour = 60 * minute;
  constexpr double day = 24 * hour;
  constexpr double year = 365 * day;
  if (seconds < 10) return say("{:.2g}초", "{:.2g} s", seconds);
  if (seconds < 2 * minute) return say("{:.0f}초", "{:.0f} s", seconds);
  if (seconds < hour) return say("{:.0f}분", "{:.0f} min", seconds / minute);
  if (seconds < 2 * day) return say("{:.2g}시간", "{:.2g} h", seconds / hour);
  if (seconds < 2 * year) return say("{:.0f}일", "{:.0f} days", seconds / day);
  return say("{:.3g}년", "{:.3g} years", seconds / year);
}

}  // namespace semo::app
