#include "core/counting/sizes.hpp"

#include "core/text/numbers.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "src/kernel/gmp_words.hpp"

namespace semo::app {
namespace {

// A size past 64 bits becomes 2^64 - 1, which is refused as too large all the same.
std::uint64_t size_in(std::string_view text, const ShapeWord& word, const Cursor& cursor) {
  constexpr std::size_t longest_parsed = 100;
  const bool digits_only = text.find_first_not_of("0123456789") == std::string_view::npos;
  if (digits_only && text.size() > longest_parsed && text.front() != '0') return UINT64_MAX;
  if (word.after_comma && text.size() == 3 && text.front() == '0') {
    cursor.fail(word.place, Text("쉼표는 수와 수를 구분합니다. 1,000이 아니라 1000처럼 쓰세요",
                                 "a comma parts numbers here; write 1000, not 1,000"));
  }
  // "10-3" is more likely a range than a difference.
  const bool plain = text.size() <= longest_parsed && text.find('-') == std::string_view::npos;
  const std::optional<mpz_class> size = plain ? parse_number(text) : std::nullopt;
  if (!size) {
    cursor.fail(word.place,
                say("크기는 0 이상의 정수이거나 1..9 같은 범위여야 합니다. 받은 값: {}",
                    "a size is a whole number, 0 or more, or a range such as 1..9, not {}", in_quotes(word.text)));
  }
  return kernel::fits_word(*size) ? kernel::to_word(*size) : UINT64_MAX;
}

void add_size(SizedShape& shape, const ShapeWord& word, const Cursor& cursor) {
  const std::string_view text = word.text;
  const std::size_t dots = text.find("..");
  const bool is_unknown = text == "n" || text == "N";
  if (dots == std::string_view::npos && !is_unknown) return shape.sizes.push_back(size_in(text, word, cursor));
  if (shape.range || shape.unknown) {
    cursor.fail(word.place, Text("범위나 n은 한 자리에만 쓸 수 있습니다", "only one size can be a range, or n"));
  }
  if (is_unknown) {
    shape.unknown = shape.sizes.size();
    return shape.sizes.push_back(0);
  }
  shape.range = {shape.sizes.size(), size_in(text.substr(0, dots), word, cursor)};
  shape.sizes.push_back(size_in(text.substr(dots + 2), word, cursor));
  if (shape.range->first > shape.last()) {
    cursor.fail(word.place, Text("범위는 작은 수부터 쓰세요", "a range goes from the smaller number to the larger"));
  }
}

}  // namespace

SizedShape read_sizes(std::span<const ShapeKind> kinds, std::string_view name, Place start,
                      const std::vector<ShapeWord>& words, const Cursor& cursor) {
  SizedShape shape;
  for (const ShapeWord& word : words) add_size(shape, word, cursor);
  std::vector<std::string> forms;
  for (const ShapeKind& kind : kinds) {
    if (kind.name != name) continue;
    shape.kind = &kind;
    if (kind.size_count() == shape.sizes.size()) return shape;
    forms.push_back(formatted("'{} {}'", name, kind.parameters));
  }
  cursor.fail(start, say("크기의 개수가 맞지 않습니다. 형식: {0}", "the number of sizes is wrong; write {1}",
                         joined(forms), joined(forms, " or ")));
}

std::vector<std::string> names_of(std::span<const ShapeKind> kinds) {
  std::vector<std::string> names;
  for (const ShapeKind& kind : kinds) {
    if (names.empty() || names.back() != kind.name) names.emplace_back(kind.name);
  }
  return names;
}

}  // namespace semo::app
