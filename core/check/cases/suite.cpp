#include "core/check/cases/suite.hpp"

#include <algorithm>
#include <set>

#include "core/text/failure.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "src/kernel/hash.hpp"

namespace semo::app {
namespace {

// Each family has a stream of its own, so that adding a family changes no other.
kernel::Random stream_of(const Family& family, std::uint64_t seed) {
  return kernel::Random(kernel::fnv1a(family.name, seed));
}

[[noreturn]] void refuse_size(const Judging& judging, const Family& family, std::size_t size) {
  std::set<std::size_t> listed;
  if (family.fixed != nullptr) {
    for (const std::string& input : family.fixed()) listed.insert(judging.size(input));
  }
  std::vector<std::string> sizes;
  for (const std::size_t each : listed) {
    if (family.make == nullptr || each < family.least_size) sizes.push_back(std::to_string(each));
  }
  if (family.make != nullptr) sizes.push_back(formatted("{}..{}", family.least_size, judging.largest_size));
  throw Failure(Fault::bad_input,
                say("{0} 묶음에는 크기가 {1}인 입력이 없습니다. 가능한 크기: {2}",
                    "the family {0} has no input of size {1}; its sizes are {2}", family.name, size, joined(sizes)));
}

}  // namespace

std::vector<Case> suite_of(const Judging& judging, std::uint64_t seed) {
  std::vector<Case> cases;
  std::set<std::string> seen;
  for (const Family& family : judging.families) {
    std::vector<std::string> inputs = family.fixed != nullptr ? family.fixed() : std::vector<std::string>{};
    kernel::Random random = stream_of(family, seed);
    for (const std::size_t size : family.sizes) inputs.push_back(family.make(random, size));
    for (std::string& input : inputs) {
      if (seen.insert(input).second) cases.push_back({family.name, std::move(input)});
    }
  }
  std::stable_sort(cases.begin(), cases.end(),
                   [](const Case& first, const Case& second) { return first.input.size() < second.input.size(); });
  return cases;
}

const Family& family_named(const Judging& judging, std::string_view name) {
  Message known;
  for (const Family& family : judging.families) {
    if (family.name == name) return family;
    constexpr std::size_t name_width = 12;
    known = known + say("\n  {}{}", "\n  {}{}", padded(family.name, name_width), family.purpose);
  }
  throw Failure(Fault::bad_input, say("그런 입력 묶음은 없습니다: {}. 다음 중에서 고르세요:{}",
                                      "there is no family {}; choose one of these:{}", in_quotes(name), known));
}

std::string generate(const Judging& judging, const Family& family, std::uint64_t seed,
                     std::optional<std::size_t> size) {
  std::vector<std::string> fixed = family.fixed != nullptr ? family.fixed() : std::vector<std::string>{};
  std::vector<std::size_t> sizes = family.sizes;
  if (size) {
    std::erase_if(fixed, [&](const std::string& input) { return judging.size(input) != *size; });
    const bool can_make = family.make != nullptr && *size >= family.least_size && *size <= judging.largest_size;
    sizes.assign(can_make ? 1 : 0, *size);
    if (fixed.empty() && sizes.empty()) refuse_size(judging, family, *size);
  }
  kernel::Random random = stream_of(family, seed);
  const std::size_t choice = random.below(fixed.size() + sizes.size());
  return choice < fixed.size() ? fixed[choice] : family.make(random, sizes[choice - fixed.size()]);
}

}  // namespace semo::app
