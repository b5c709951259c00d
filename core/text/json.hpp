#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace semo::app {

/// A JSON value, already written out; keys keep their order. It spares other files nlohmann-json's compile time.
class Json {
 public:
  Json(std::nullptr_t = nullptr) {}
  /// Invalid UTF-8 becomes U+FFFD, and characters that could steer a terminal are escaped.
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  template <class Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}
  template <class Value>
  Json(const std::vector<Value>& values) : text_("[]") {
    for (const Value& value : values) push(Json(value));
  }

  [[nodiscard]] static Json boolean(bool value);
  [[nodiscard]] static Json integer(std::int64_t value);
  [[nodiscard]] static Json real(double value);
  [[nodiscard]] static Json array();
  [[nodiscard]] static Json object();

  /// Requires an array.
  Json& push(const Json& value);
  /// Requires an object without that key.
  Json& set(std::string_view key, const Json& value);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  [[nodiscard]] static Json written(std::string text);
  Json& insert(std::string_view label, const Json& value);

  std::string text_ = "null";
};

}  // namespace semo::app
