#include "core/view/markup.hpp"

#include "core/text/unicode.hpp"

namespace semo::app {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char byte : printable(text)) {
    switch (byte) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      default: safe += byte;
    }
  }
  return safe;
}

std::string attribute(std::string_view name, std::string_view value) {
  return value.empty() ? "" : formatted(R"( {}="{}")", name, escaped(value));
}

std::string in_both_languages(const Message& markup, std::string_view tag) {
  if (markup.ko == markup.en) return markup.en;
  return formatted(R"(<{0} class="ko">{1}</{0}><{0} class="en">{2}</{0}>)", tag, markup.ko, markup.en);
}

std::string bilingual(const Message& text, std::string_view tag) {
  return in_both_languages({escaped(text.ko), escaped(text.en)}, tag);
}

}  // namespace semo::app
