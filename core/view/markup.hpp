#pragma once

// What HTML and SVG share.

#include <string>
#include <string_view>

#include "core/text/message.hpp"

namespace semo::app {

/// Any bytes as text that is safe between tags and inside a quoted attribute.
[[nodiscard]] std::string escaped(std::string_view text);

/// ` name="value"`, or nothing if the value is empty.
[[nodiscard]] std::string attribute(std::string_view name, std::string_view value);

/// Markup in both languages, each in a `tag` that the page's style shows or hides; just once if they are the same.
[[nodiscard]] std::string in_both_languages(const Message& markup, std::string_view tag = "span");
/// The same for text.
[[nodiscard]] std::string bilingual(const Message& text, std::string_view tag = "span");

}  // namespace semo::app
