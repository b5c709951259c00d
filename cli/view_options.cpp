#include "cli/view_options.hpp"

#include <algorithm>
#include <random>

#include "cli/input.hpp"
#include "core/text/failure.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"

namespace semo::app {

std::unique_ptr<Exhibit> open_exhibit(const Request& request) {
  Cursor cursor = open_instance(request);
  return read_exhibit(request, cursor);
}

std::unique_ptr<Exhibit> read_exhibit(const Request& request, Cursor& cursor) {
  return request.problem->parse(cursor, variant_of(request), request.host());
}

std::uint64_t seed_for(const Request& request) {
  if (const std::optional<std::uint64_t> seed = request.number(option::seed)) return *seed;
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

void note_seed(const Request& request, std::uint64_t seed) {
  if (!request.has(option::seed))
    request.note(say("같은 결과를 다시 보려면: --seed {}", "to get the same again: --seed {}", seed));
}

void require_random_for_seed(const Request& request, const Option& random) {
  if (!request.has(option::seed) || request.has(random)) return;
  throw Failure(Fault::bad_input,
                Text("--seed는 --random과 함께 써야 합니다", "--seed means nothing without --random"));
}

std::string checked_output_ending(const Request& request, const std::vector<std::string>& allowed) {
  const std::optional<std::string> path = request.text(option::output);
  if (!path) return "";
  std::string ending = ascii_lower_case(path->substr(std::min(path->rfind('.'), path->size())));
  if (std::find(allowed.begin(), allowed.end(), ending) != allowed.end()) {
    require_writable(*path);
    return ending;
  }
  throw Failure(Fault::bad_input,
                say("-o {0}: 파일 이름이 {1} 확장자로 끝나야 합니다", "-o {0}: the name must end in {1}",
                    in_quotes(*path), Message(joined(allowed, " 또는 "), joined(allowed, " or "))));
}

View terminal_view(const Request& request) {
  constexpr std::size_t fewest_columns = 40;
  return {View::Medium::terminal, request.language, std::max(terminal_columns(Stream::output), fewest_columns)};
}

}  // namespace semo::app
