#pragma once

#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/message.hpp"

namespace semo::app::format {

/// Where an input stops being legal, and why.
struct Illegal : std::exception {
  Illegal(std::size_t at, Message why) : offset(at), cause(std::move(why)) {}

  std::size_t offset;
  Message cause;
};

/// The tokens of an input: words on lines, or one JSON value a line. Spare blanks and empty lines do not count.
/// What is not as asked is thrown as Illegal.
class Scanner {
 public:
  Scanner(std::string_view text, bool is_json);

  /// `what` names it in messages. JSON has it bare.
  [[nodiscard]] std::string_view token(std::string_view what, bool may_be_empty = false);
  [[nodiscard]] std::string_view rest_of_line(std::string_view what, bool may_be_empty);
  [[nodiscard]] std::string json_string(std::string_view what);
  void open();
  void close();
  void end_line();
  void end_input();

  [[nodiscard]] bool at_end() const;
  /// The first words of the next line that has any.
  [[nodiscard]] std::vector<std::string_view> words_ahead(std::size_t most) const;
  /// Of the next JSON list, or of its first element, and so on down. Nothing if there is no such list.
  [[nodiscard]] std::optional<std::size_t> length_ahead(int depth) const;

  /// At the last token.
  [[noreturn]] void fail(const Message& cause, std::size_t further = 0) const;

 private:
  [[nodiscard]] char next() const { return at_ < text_.size() ? text_[at_] : '\n'; }
  [[nodiscard]] std::size_t after(std::string_view spacing) const;
  void begin_token(std::string_view what, bool may_be_empty);
  [[noreturn]] void fail_expecting(const Message& wanted);

  std::string_view text_;
  bool is_json_;
  std::size_t at_ = 0;
  std::size_t token_start_ = 0;
  bool has_token_ = false;  ///< this line
  bool needs_comma_ = false;
};

}  // namespace semo::app::format
