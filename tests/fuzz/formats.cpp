#include <algorithm>

#include "core/format/format.hpp"
#include "core/format/guess.hpp"
#include "core/inputs/draw/scramble.hpp"
#include "core/text/failure.hpp"
#include "tests/fuzz/targets.hpp"

namespace semo::fuzz {
namespace {

/// Picks small values or the greatest, and gives up on a long input.
class AnyChooser : public app::inputs::Chooser {
 public:
  struct GaveUp : std::exception {};

  explicit AnyChooser(std::uint64_t seed) : seed_(seed) {}

  std::int64_t choose(const app::inputs::Ask& ask) override {
    require(ask.least <= ask.most && ++choices_ < 300, 0, {});
    const std::uint64_t pick = app::inputs::scramble(seed_, choices_) % 8;
    return pick == 7 ? ask.most : app::inputs::moved(ask.least, std::min(pick, app::inputs::gap(ask.least, ask.most)));
  }
  void write(std::string_view more) override { require((text += more).size() < 10'000, 0, {}); }
  void require(bool holds, std::uint32_t /*rule*/, std::initializer_list<std::int64_t> /*hints*/) override {
    if (!holds) throw GaveUp();
  }

  std::string text;

 private:
  std::uint64_t seed_;
  std::uint64_t choices_ = 0;
};

void read_both_ways(const app::inputs::Walks& walks, const std::string& input, bool may_be_ambiguous) {
  const app::inputs::Reading reading = walks.read(input);
  require(reading.legal || (reading.line > 0 && !reading.korean.empty()), "a fault has a place and a cause");
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    try {
      AnyChooser chooser(seed);
      walks.write(chooser);
      require(walks.read(chooser.text).legal || may_be_ambiguous, "what a format writes, it reads as legal");
    } catch (const AnyChooser::GaveUp&) {
      continue;
    }
  }
}

}  // namespace

// A format, and after an @ an input.
void formats(const std::string& bytes) {
  const std::size_t mark = std::min(bytes.find('@'), bytes.size());
  const std::string input = bytes.substr(std::min(mark + 1, bytes.size()));
  try {
    app::Cursor cursor(bytes.substr(0, mark));
    const app::format::Format format = app::format::read_format(cursor);
    // A line may fit an earlier branch, and a run of letters may take what the next was to match. Drawing drops those.
    const bool may_be_ambiguous = bytes.find("one") < mark || bytes.find('~') < mark;
    if (format.walks) read_both_ways(*format.walks, input, may_be_ambiguous);
    require(app::format::is_right_answer(input + "\n", input, format.answer) || format.answer.is_json,
            "an answer is right by itself");
  } catch (const app::Failure& failure) {
    require(failure.message().en.starts_with("input:"), "a refusal names its place");
  }
  if (mark == 0) static_cast<void>(app::format::guess_format({input}, app::Language::english));
}

}  // namespace semo::fuzz
