#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "core/inputs/testlib/scanner.hpp"

namespace semo::app::inputs {
namespace {

/// Digits with no zero in front.
bool is_plain_natural(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos &&
         (text[0] != '0' || text.size() == 1);
}

template <class Integer>
std::optional<Integer> plain_integer(std::string_view text) {
  Integer value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  const bool has_zero_in_front = text.starts_with("-0") || (text[0] == '0' && text.size() > 1);
  if (error != std::errc() || end != text.data() + text.size() || has_zero_in_front) return std::nullopt;
  return value;
}

bool is_strict_real(std::string_view text, double value, const Scanner::Decimals& decimals) {
  if (text.starts_with('-') && value == 0) return false;
  if (text.starts_with('-')) text.remove_prefix(1);
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  const auto count = static_cast<std::int64_t>(fraction.size());
  return is_plain_natural(text.substr(0, point)) && (point == text.size() || count > 0) &&
         fraction.find_first_not_of("0123456789") == std::string_view::npos && count >= decimals.least &&
         count <= decimals.most;
}

std::string fixed_point(std::int64_t units, int places, int least_places) {
  std::string digits = std::to_string(std::abs(units));
  const auto fraction_length = static_cast<std::size_t>(places);
  if (digits.size() <= fraction_length) digits.insert(0, fraction_length + 1 - digits.size(), '0');
  std::string fraction = digits.substr(digits.size() - fraction_length);
  digits.resize(digits.size() - fraction_length);
  fraction.resize(fraction.find_last_not_of('0') + 1);
  fraction.resize(std::max(fraction.size(), static_cast<std::size_t>(least_places)), '0');
  return (units < 0 ? "-" : "") + digits + (fraction.empty() ? "" : ".") + fraction;
}

std::string real_text(double value) {
  std::string text = std::to_string(value);
  if (text.find('.') != std::string::npos) text.resize(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace

std::int64_t Scanner::integer(std::int64_t least, std::int64_t most, const Call& call) {
  if (writes()) {
    const std::int64_t value = tape_->choose(ask(least, most, call));
    std::array<char, 24> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    write({digits.data(), static_cast<std::size_t>(end - digits.data())});
    return value;
  }
  const std::string_view found = next_token(call);
  const std::optional<std::int64_t> value = plain_integer<std::int64_t>(found);
  if (!value || *value < least || *value > most) {
    fail_on(call, found, std::to_string(least) + " 이상 " + std::to_string(most) + " 이하의 정수여야 합니다",
            "an integer from " + std::to_string(least) + " to " + std::to_string(most));
  }
  if (with_choices_) record(ask(least, most, call), *value);
  return *value;
}

/// Only values below 2^63 are drawn.
std::uint64_t Scanner::unsigned_integer(std::uint64_t least, std::uint64_t most, const Call& call) {
  const auto capped = [](std::uint64_t value) {
    return static_cast<std::int64_t>(std::min<std::uint64_t>(value, INT64_MAX));
  };
  if (writes()) return static_cast<std::uint64_t>(integer(capped(least), capped(most), call));
  const std::string_view found = next_token(call);
  const std::optional<std::uint64_t> value = plain_integer<std::uint64_t>(found);
  if (!value || *value < least || *value > most) {
    fail_on(call, found, std::to_string(least) + " 이상 " + std::to_string(most) + " 이하의 정수여야 합니다",
            "an integer from " + std::to_string(least) + " to " + std::to_string(most));
  }
  record(ask(capped(least), capped(most), call), capped(*value));
  return *value;
}

double Scanner::real(double least, double most, std::optional<Decimals> decimals, const Call& call) {
  // The choice is a whole number of units, which a double holds exactly.
  constexpr double most_units = 1e15;
  const double low = std::isfinite(least) ? std::max(least, -most_units) : -1e9;
  const double high = std::isfinite(most) ? std::min(most, most_units) : 1e9;
  const int wanted_places = decimals ? std::min(decimals->most, 15) : (high - low < 1 ? 6 : 2);
  int places = 0;
  double scale = 1;
  for (; places < wanted_places && std::max(-low, high) * scale * 10 <= most_units; ++places) scale *= 10;
  // Rounding first, because 0.07 * 100 is a little over 7.
  std::int64_t least_units = std::llround(std::min(low, most_units) * scale);
  std::int64_t most_of_units = std::llround(std::max(high, -most_units) * scale);
  if (static_cast<double>(least_units) / scale < least) ++least_units;
  if (static_cast<double>(most_of_units) / scale > most) --most_of_units;
  const Ask units = ask(least_units, most_of_units, call);

  if (writes()) {
    const std::int64_t value = tape_->choose(units);
    write(fixed_point(value, places, decimals ? decimals->least : 0));
    return static_cast<double>(value) / scale;
  }
  const std::string found(next_token(call));
  char* end = nullptr;
  const double value = std::strtod(found.c_str(), &end);
  const bool is_number = found.find_first_not_of("0123456789.eE+-") == std::string::npos && *end == '\0';
  if (!is_number || !std::isfinite(value) || value < least || value > most) {
    fail_on(call, found, real_text(least) + " 이상 " + real_text(most) + " 이하의 실수여야 합니다",
            "a number from " + real_text(least) + " to " + real_text(most));
  }
  if (decimals && !is_strict_real(found, value, *decimals)) {
    const std::string fewest = std::to_string(decimals->least);
    const std::string greatest = std::to_string(decimals->most);
    fail_on(call, found, "소수점 아래가 " + fewest + "~" + greatest + "자리인 수여야 합니다",
            "a plain number with " + fewest + " to " + greatest + " decimals");
  }
  record(units, std::llround(std::clamp(value, -most_units / scale, most_units / scale) * scale));
  return value;
}

}  // namespace semo::app::inputs
