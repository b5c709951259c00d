#include "tests/fuzz/reading.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "core/text/failure.hpp"
#include "core/text/unicode.hpp"
#include "tests/fuzz/targets.hpp"

namespace semo::fuzz {
namespace {

class SlowPipe : public app::Source {
 public:
  explicit SlowPipe(std::string_view bytes) : rest_(bytes), piece_(1 + bytes.size() % 7) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = rest_.copy(buffer.data(), std::min(piece_, buffer.size()));
    rest_.remove_prefix(count);
    return count;
  }

 private:
  std::string_view rest_;
  std::size_t piece_;
};

using Outcome = std::variant<std::string, app::Message>;

Outcome outcome_of(std::unique_ptr<app::Source> source, const Rewrite& rewrite) {
  try {
    app::Cursor cursor(std::move(source), app::verbatim("input"));
    return rewrite(cursor);
  } catch (const app::Failure& failure) {
    require(failure.kind() == app::Fault::bad_input || failure.kind() == app::Fault::over_limit,
            "a refusal has exit code 2 or 3");
    require(app::printable(failure.message().en) == failure.message().en, "a refusal is safe for a terminal");
    return failure.message();
  }
}

}  // namespace

std::optional<std::string> read_every_way(const std::string& bytes, const Rewrite& rewrite) {
  const Outcome outcome = outcome_of(app::memory_source(bytes), rewrite);
  require(outcome == outcome_of(std::make_unique<SlowPipe>(bytes), rewrite), "a pipe reads as a file does");
  const std::string* plain = std::get_if<std::string>(&outcome);
  return plain != nullptr ? std::optional(*plain) : std::nullopt;
}

void require_stable(const std::string& plain, const Rewrite& rewrite) {
  require(outcome_of(app::memory_source(plain), rewrite) == Outcome(plain), "the plain form reads as itself");
}

}  // namespace semo::fuzz
