#include "cli/shard_files.hpp"

#include <algorithm>
#include <optional>

#include "core/problems/admission.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/files.hpp"

namespace semo::app {
namespace {

Shard load_shard(const std::string& path) {
  try {
    return parse_shard(read_file(path, most_shard_bytes), path);
  } catch (const Failure& failure) {
    if (failure.kind() != Fault::over_limit) throw;
    throw BadShard(BadShard::Kind::foreign, path);
  }
}

// How `shard` differs from `model` in anything but its number and result.
std::optional<Message> mismatch(const Shard& shard, const Shard& model) {
  const auto differs = [](std::string_view key, std::string_view value, std::string_view wanted) {
    return say("{0} 값이 {2} 대신 {1}", "its {0} is {1}, not {2}", printable(key), in_quotes(value), in_quotes(wanted));
  };
  if (shard.problem != model.problem) return differs("problem", shard.problem, model.problem);
  if (shard.total != model.total) {
    return say("샤드 수가 {1}개가 아니라 {0}개", "it is one of {0} shards, not of {1}", shard.total, model.total);
  }
  if (shard.work == model.work) return std::nullopt;
  // The plan differs whenever the question does, so it is the last thing to blame.
  for (const auto& [key, wanted] : model.work) {
    const auto found = shard.work.find(key);
    const std::string value = found == shard.work.end() ? "" : found->second;
    if (value != wanted && !key.starts_with("plan")) return differs(key, value, wanted);
  }
  return Text("계획이 다름. --max-memory나 semo의 버전이 달랐던 것 같음",
              "its plan differs, as with another --max-memory or another version of semo");
}

// The one that most others agree with, if there is a majority (Boyer and Moore's vote).
const Shard& typical_of(const std::vector<Shard>& shards) {
  const Shard* leader = &shards.front();
  std::size_t lead = 0;
  for (const Shard& shard : shards) {
    if (lead == 0) leader = &shard;
    lead = mismatch(shard, *leader) ? lead - 1 : lead + 1;
  }
  return *leader;
}

// "2, 5-7"
std::string absent_numbers(const std::vector<const Shard*>& by_index) {
  std::vector<std::string> runs;
  for (std::size_t first = 0; first < by_index.size(); ++first) {
    if (by_index[first] != nullptr) continue;
    std::size_t last = first;
    while (last + 1 < by_index.size() && by_index[last + 1] == nullptr) ++last;
    runs.push_back(first == last ? std::to_string(first + 1) : formatted("{}-{}", first + 1, last + 1));
    first = last;
  }
  return joined(runs);
}

void find_set_faults(const std::vector<Shard>& shards, std::vector<Message>& faults) {
  const Shard& model = typical_of(shards);
  std::vector<const Shard*> by_index(model.total);
  for (const Shard& shard : shards) {
    if (const std::optional<Message> difference = mismatch(shard, model)) {
      faults.push_back(say("{}: {} 파일과 다른 작업의 샤드입니다({})", "{}: this shard does not match {}: {}",
                           shard.path, model.path, *difference));
    } else if (const Shard* earlier = by_index[shard.index - 1]) {
      faults.push_back(say("{}: 샤드 {}/{} 중복입니다. {} 파일에도 있습니다",
                           "{}: shard {}/{} is repeated; it is also in {}", shard.path, shard.index, shard.total,
                           earlier->path));
    } else {
      by_index[shard.index - 1] = &shard;
    }
  }
  if (const std::string absent = absent_numbers(by_index); !absent.empty()) {
    faults.push_back(say("샤드 {}개 중 빠진 것: {}", "missing from the {} shards: {}", model.total, absent));
  }
}

}  // namespace

std::vector<Shard> read_shard_set(const std::vector<std::string>& paths, const Host& host) {
  std::vector<Shard> shards;
  std::vector<Message> faults;
  double held = 0;
  for (const std::string& path : paths) {
    try {
      // While a file is parsed, or the counts are rebuilt from it, several copies of it exist.
      constexpr double copies = 8;
      const std::uint64_t size = is_file(path) ? open_file(path)->size().value_or(0) : 0;
      const double bytes = size <= most_shard_bytes ? static_cast<double>(size) : 0;
      admit(host, {.bytes = held + copies * bytes},
            [](double /*share*/) { return Text("한도를 높이세요", "raise the limit"); });
      held += bytes;
      shards.push_back(load_shard(path));
    } catch (const Failure& failure) {
      if (failure.kind() != Fault::bad_input) throw;
      faults.push_back(failure.message());
    }
  }
  if (!shards.empty()) find_set_faults(shards, faults);
  if (!faults.empty()) {
    Message all = Text("합칠 수 없습니다:", "cannot merge:");
    for (const Message& fault : faults) {
      all.ko.append("\n  ").append(fault.ko);
      all.en.append("\n  ").append(fault.en);
    }
    throw Failure(Fault::bad_input, all);
  }
  std::sort(shards.begin(), shards.end(), [](const Shard& a, const Shard& b) { return a.index < b.index; });
  return shards;
}

bool is_finished(const Request& request, const std::string& path, const Shard& wanted) {
  if (!is_file(path)) return false;
  Message content;
  try {
    const Shard found = load_shard(path);
    const std::optional<Message> difference = mismatch(found, wanted);
    if (!difference && found.index == wanted.index) return true;
    content = difference ? say("다른 작업의 샤드({})", "a shard of other work ({})", *difference)
                         : say("샤드 {}/{}", "shard {}/{}", found.index, found.total);
  } catch (const BadShard& bad) {
    if (bad.kind == BadShard::Kind::damaged) {
      request.note(
          say("{}: 온전한 샤드가 아니어서 다시 계산합니다", "{} is not a whole shard; computing it again", path));
      return false;
    }
    content = bad.kind == BadShard::Kind::newer ? Text("더 새로운 형식의 샤드", "a shard of a newer format")
                                                : Text("샤드가 아닌 파일", "not a shard");
  }
  throw Failure(Fault::bad_input,
                say("{}: 이미 있는 파일이라 덮어쓰지 않습니다: {}. 다른 이름을 쓰거나 파일을 지우세요",
                    "{} exists and is {}; it stays as it is, so choose another name or remove it", path, content));
}

}  // namespace semo::app
