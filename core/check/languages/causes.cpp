#include "core/check/languages/causes.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"

namespace semo::app {
namespace {

bool is_curly_quote(char32_t character) { return character >= U'\u2018' && character <= U'\u201f'; }

bool is_odd_blank(char32_t character) {
  return (character >= U'\u2000' && character <= U'\u200d') ||
         std::u32string_view(U"\u00a0\u202f\u2060\u3000\ufeff").find(character) != std::u32string_view::npos;
}

std::string_view inside_quotes(std::string_view literal) {
  return literal.size() < 2 ? std::string_view() : literal.substr(1, literal.size() - 2);
}

std::string_view last_part_of(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

// `index` is a literal.
bool names_input_file(const Tokens& tokens, std::size_t index) {
  const std::string_view path = inside_quotes(tokens[index]);
  const std::string_view name = last_part_of(path);
  if (name.empty() || path.starts_with("/dev/") || holds(name, "out")) return false;
  const bool is_opened = tokens[index - 1] == "(" && is_among(tokens[index - 2],
                                                              "open Open fopen freopen File FileReader "
                                                              "FileInputStream readFileSync createReadStream");
  return is_opened || (holds(name, ".") && is_among(name.substr(name.rfind('.')), ".txt .in .inp .dat"));
}

}  // namespace

std::optional<Remark> pasted_character(const Tokens& tokens) {
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (!tokens.is_word(index)) continue;
    for (const char32_t character : to_characters(tokens[index])) {
      if (is_curly_quote(character)) {
        return Remark{
            "curly_quotes",
            say("{}번째 줄에 둥근 따옴표({})가 있습니다. 블로그에서 복사할 때 흔히 생깁니다. 곧은 따옴표로 고치세요.",
                "Line {} has a curly quote ({}), as code copied from a blog often does; type straight quotes.",
                tokens.line(index), to_utf8({&character, 1}))};
      }
      if (is_odd_blank(character)) {
        return Remark{"invisible_character",
                      say("{}번째 줄에 공백처럼 보이는 특수 문자(U+{:04X})가 있습니다. 지우고 보통 공백을 입력하세요.",
                          "Line {} has the invisible character U+{:04X}, as code copied from a web page often does; "
                          "type a plain space.",
                          tokens.line(index), static_cast<unsigned>(character))};
      }
    }
  }
  return std::nullopt;
}

std::optional<Remark> hard_coded_file(const Tokens& tokens, std::string_view errors, bool read_input) {
  // Reading through a path leaves no trace on descriptor 0.
  const bool may_have_read =
      read_input || std::any_of(tokens.all().begin(), tokens.all().end(),
                                [](const Token& token) { return inside_quotes(token.text) == "/dev/stdin"; });
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (tokens.all()[index].kind != Token::Kind::literal || !names_input_file(tokens, index)) continue;
    const std::string_view path = inside_quotes(tokens[index]);
    if (may_have_read && !(holds(errors, last_part_of(path)) && holds(errors, "such file"))) continue;
    return Remark{
        "hard_coded_input_file",
        say("{}번째 줄에서 입력을 파일({})에서 읽습니다. 채점할 때는 그 파일이 없으니 표준 입력에서 읽으세요.",
            "Line {} takes the input from the file {}, which a judge does not have; read standard input.",
            tokens.line(index), in_quotes(path))};
  }
  return std::nullopt;
}

}  // namespace semo::app
