#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>

#include "core/text/format.hpp"

namespace semo::app {

enum class Language { korean, english };

/// Fixed wording in both languages. Leaving one out does not compile.
struct Text {
  constexpr Text(std::string_view korean, std::string_view english) : ko(korean), en(english) {}
  [[nodiscard]] constexpr std::string_view in(Language language) const {
    return language == Language::korean ? ko : en;
  }

  std::string_view ko;
  std::string_view en;
};

/// Wording in both languages with its blanks filled in.
struct Message {
  Message() = default;
  Message(std::string korean, std::string english) : ko(std::move(korean)), en(std::move(english)) {}
  Message(const Text& text) : ko(text.ko), en(text.en) {}

  [[nodiscard]] const std::string& in(Language language) const { return language == Language::korean ? ko : en; }
  [[nodiscard]] bool empty() const { return ko.empty() && en.empty(); }
  bool operator==(const Message&) const = default;

  std::string ko;
  std::string en;
};

[[nodiscard]] Message operator+(const Message& first, const Message& second);

/// The same in both languages: a name, a number, a command.
[[nodiscard]] Message verbatim(std::string_view text);

/// "3.2 GiB"
[[nodiscard]] std::string byte_size(double bytes);
/// "0.4 s", "3 min", "2.5 h", and so on up to years.
[[nodiscard]] Message duration(double seconds);

template <class Argument>
decltype(auto) argument_in(Language language, const Argument& argument) {
  if constexpr (std::same_as<Argument, Message> || std::same_as<Argument, Text>) {
    return argument.in(language);
  } else {
    return (argument);
  }
}

/// Fills both fmt patterns. An argument that is a Text or a Message goes in in the matching language.
template <class... Arguments>
[[nodiscard]] Message say(std::string_view korean, std::string_view english, const Arguments&... arguments) {
  return {formatted(korean, argument_in(Language::korean, arguments)...),
          formatted(english, argument_in(Language::english, arguments)...)};
}

}  // namespace semo::app
