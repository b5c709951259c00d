// From a sketch to the text of a format.

#include "core/format/guess.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/format/guessing/sketch.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace semo::app::format {
namespace {

using guessing::Count;
using guessing::Row;
using guessing::Sketch;
using guessing::Words;
using Lines = std::vector<const Words*>;

guessing::Sample sample_of(std::string_view text) {
  guessing::Sample lines(1);
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(" \t\r\n\x1a"), text.size());
    if (end > 0) lines.back().push_back(text.substr(0, end));
    const bool ends_line = end < text.size() && (text[end] == '\n' || text[end] == '\r');
    if (ends_line && !lines.back().empty()) lines.emplace_back();
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

std::string literal_of(std::string_view word) {
  const char* quote = guessing::is_number(word) ? "" : holds(word, "\"") ? "'" : "\"";
  return quote + printable(word) + quote;
}

class Speller {
 public:
  std::string text(const Sketch& sketch, const std::vector<guessing::Sample>& samples) {
    guessing::Matches matches;
    for (const guessing::Sample& sample : samples) static_cast<void>(match_all(sketch, sample, matches));
    std::string layout;
    if (sketch.cases == Sketch::Cases::counted) layout = named("T", {"1"}) + "\nrepeat T:\n";
    if (sketch.cases == Sketch::Cases::until_end) layout = "until end:\n";
    if (sketch.cases == Sketch::Cases::until_line) {
      layout = "until";
      for (const std::string_view word : samples[0].back()) layout += " " + literal_of(word);
      layout += ":\n";
    }
    const std::string indent = layout.empty() ? "" : "  ";
    for (std::size_t at = 0; at < sketch.steps.size(); ++at) {
      const guessing::Step& step = sketch.steps[at];
      const std::size_t known = singles_.size();
      if (step.rounds) layout += indent + "repeat " + spelt(*step.rounds) + ":\n";
      layout += row_of(step, matches[at], step.rounds ? indent + "  " : indent);
      if (step.rounds) singles_.resize(known);
    }
    return layout + "\n" + limits_;
  }

 private:
  // The first free one of the names, with a line for its limits.
  std::string named(std::string_view names, const Words& seen, bool has_blanks = false) {
    constexpr std::size_t most_digits = 19;
    const auto is_word = [](std::string_view word) {
      return !guessing::is_number(word) || word.size() > most_digits ||
             (word.size() > 1 && word[0] == '0' && word[1] != '.');
    };
    const bool are_words = has_blanks || std::any_of(seen.begin(), seen.end(), is_word);
    std::string name;
    for (int round = 1; name.empty(); ++round) {
      for (const std::string& letter : parts_of(are_words ? "S W" : names)) {
        const std::string candidate = round == 1 ? letter : letter + std::to_string(round);
        if (name.empty() && taken_.insert(candidate).second) name = candidate;
      }
    }
    limits_ += are_words ? name + " ~ ?\n" : "? <= " + name + " <= ?\n";
    if (!are_words && std::any_of(seen.begin(), seen.end(), [](std::string_view word) { return holds(word, "."); })) {
      limits_ += "decimals(" + name + ") <= ?\n";
    }
    return name;
  }

  [[nodiscard]] std::string spelt(const Count& count) const {
    if (count.is_round) return "i";
    std::vector<std::string> factors;
    if (count.factor != 1 || count.values.empty()) factors.push_back(std::to_string(count.factor));
    for (const std::size_t value : count.values) factors.push_back(singles_[value]);
    return joined(factors, "*") + (count.offset == 0 ? "" : formatted("{:+}", count.offset));
  }

  static Words column(const Lines& lines, std::size_t first, bool to_the_end = false) {
    Words seen;
    for (const Words* words : lines) {
      for (std::size_t at = first; at < (to_the_end ? words->size() : first + 1); ++at) seen.push_back((*words)[at]);
    }
    return seen;
  }

  std::string row_of(const guessing::Step& step, const Lines& lines, const std::string& indent) {
    constexpr std::string_view fields = "a b c d e f g h p q r s t u v w x y z";
    if (step.row.kind == Row::Kind::text) return indent + named("", {}, true) + "\n";
    if (step.row.kind == Row::Kind::alternatives) {
      std::map<std::string_view, Lines> branches;
      for (const Words* words : lines) branches[(*words)[0]].push_back(words);
      std::string text = indent + "one of:\n";
      for (const auto& [key, branch] : branches) {
        text += indent + "  " + literal_of(key);
        for (std::size_t at = 1; at < branch[0]->size(); ++at) text += " " + named(fields, column(branch, at));
        text += "\n";
      }
      return text;
    }
    std::vector<std::string> items;
    for (std::size_t at = 0; at < step.row.singles; ++at) {
      Words seen = column(lines, at);
      const auto is_as_long = [&](std::string_view word) { return word.size() == seen[0].size() && word.size() > 2; };
      const auto is_bits = [](std::string_view word) { return word.find_first_not_of("01") == std::string_view::npos; };
      const bool is_grid = step.rounds && step.row.singles == 1 && is_as_long(seen[0]) &&
                           std::all_of(seen.begin(), seen.end(), is_bits) && seen.size() > 1 && is_as_long(seen[1]);
      singles_.push_back(named(step.rounds ? fields : "N M K L P Q R X Y Z", seen, is_grid));
      items.push_back(singles_.back());
    }
    if (step.row.list) {
      items.push_back(named("A B C D E", column(lines, step.row.singles, true)) + "[" + spelt(*step.row.list) + "]");
    }
    return indent + joined(items, " ") + "\n";
  }

  std::set<std::string> taken_;
  std::vector<std::string> singles_;
  std::string limits_;
};

}  // namespace

Guess guess_format(const std::vector<std::string>& samples, Language language) {
  constexpr Text guessed("# 입력의 모양은 예제에서 짐작한 것입니다. 문제와 맞는지 확인하세요.\n",
                         "# The layout is a guess from the samples: check it against the statement.\n");
  constexpr Text unknown("# 아래는 보기일 뿐입니다. 입력의 줄을 차례로 적으세요.\n",
                         "# This is only an example: write the lines of the input in order.\n");
  constexpr Text to_fill("# 문제를 보고 ? 자리를 모두 채우세요. 예: 1 <= N <= 10^5, S ~ [a-z]{1,100}\n",
                         "# Fill in each ? from the statement, as in 1 <= N <= 10^5 or S ~ [a-z]{1,100}.\n");
  std::vector<guessing::Sample> parsed;
  parsed.reserve(samples.size());
  for (const std::string& sample : samples) parsed.push_back(sample_of(sample));
  std::erase_if(parsed, [](const guessing::Sample& sample) { return sample.empty(); });
  const std::optional<Sketch> sketch = parsed.empty() ? std::nullopt : guessing::search(parsed);
  const std::string body = sketch ? Speller().text(*sketch, parsed) : "N\nA[N]\n\n? <= N <= ?\n? <= A <= ?\n";
  return {formatted("{}{}{}", (sketch ? guessed : unknown).in(language), to_fill.in(language), body),
          sketch.has_value()};
}

}  // namespace semo::app::format
