#include "core/shards/shard.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "core/text/decoder.hpp"
#include "core/text/json.hpp"

namespace semo::app {
namespace {

constexpr std::int64_t shard_version = 1;

Message fault_of(BadShard::Kind kind) {
  if (kind == BadShard::Kind::foreign) return Text("샤드 파일이 아닙니다", "this is not a shard file");
  if (kind == BadShard::Kind::newer) {
    return Text("더 새로운 형식의 샤드입니다. 이 파일을 만든 버전 이상의 semo로 합치세요",
                "this shard has a newer format; merge it with the semo that wrote it, or a later one");
  }
  return Text("샤드가 손상되었습니다(잘렸거나 바뀌었습니다). 이 샤드를 다시 실행하세요",
              "this shard is damaged (cut short or changed); run it again");
}

// Of the values alone, so that the file may be reformatted.
std::string checksum_of(const Shard& shard) {
  std::string lines = formatted("{}\n{}\n{}\n", shard.problem, shard.index, shard.total);
  for (const Shard::Fields* fields : {&shard.work, &shard.result}) {
    for (const auto& [key, value] : *fields) lines.append(key).append("=").append(value).append("\n");
    lines += '\n';
  }
  return fingerprint(lines);
}

Json object_of(const Shard::Fields& fields) {
  Json object = Json::object();
  for (const auto& [key, value] : fields) object.set(key, value);
  return object;
}

// A shard has a few dozen values. Many more would cost memory, or stack if they are nested.
bool has_few_values(std::string_view text) {
  constexpr std::ptrdiff_t most_values = 1000;
  return std::count_if(text.begin(), text.end(), [](char c) { return c == '[' || c == '{' || c == ','; }) <=
         most_values;
}

// Whether text that does not parse is what is left of one shard, and of nothing else.
bool was_a_shard(std::string_view text, std::string_view format) {
  const std::string opening = formatted(R"({{"format":"{}")", format);
  if (text.size() < opening.size()) return opening.starts_with(text);
  return text.starts_with(opening) && text.find(opening, 1) == std::string_view::npos;
}

std::optional<Shard> checked_fields(const nlohmann::json& object) {
  try {
    if (object.at("version") != shard_version) return std::nullopt;
    if (!object.at("shard").is_number_unsigned() || !object.at("of").is_number_unsigned()) return std::nullopt;
    Shard shard{object.at("problem").get<std::string>(), object.at("shard").get<std::uint64_t>(),
                object.at("of").get<std::uint64_t>(), object.at("work").get<Shard::Fields>(),
                object.at("result").get<Shard::Fields>()};
    const bool numbered = shard.index >= 1 && shard.index <= shard.total && shard.total <= most_shards;
    if (numbered && object.at("checksum").get<std::string>() == checksum_of(shard)) return shard;
    return std::nullopt;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

}  // namespace

BadShard::BadShard(Kind what, const std::string& path)
    : Failure(Fault::bad_input, say("{}: {}", "{}: {}", path, fault_of(what))), kind(what) {}

std::string shard_text(const Shard& shard, std::string_view format) {
  Json object = Json::object();
  object.set("format", format).set("version", Json::integer(shard_version)).set("problem", shard.problem);
  object.set("shard", Json::integer(static_cast<std::int64_t>(shard.index)));
  object.set("of", Json::integer(static_cast<std::int64_t>(shard.total)));
  object.set("work", object_of(shard.work)).set("result", object_of(shard.result)).set("checksum", checksum_of(shard));
  return object.text() + "\n";
}

Shard parse_shard(std::string bytes, const std::string& path, std::string_view format) {
  const bool remains = was_a_shard(bytes, format);
  const std::optional<DecodedText> decoded = decode_text(std::move(bytes));
  const nlohmann::json object = decoded && has_few_values(decoded->text)
                                    ? nlohmann::json::parse(decoded->text, nullptr, false)
                                    : nlohmann::json();
  if (!object.is_object() || !object.contains("format") || object["format"] != std::string(format)) {
    throw BadShard(remains ? BadShard::Kind::damaged : BadShard::Kind::foreign, path);
  }
  if (object.contains("version") && object["version"].is_number_unsigned() && object["version"] > shard_version) {
    throw BadShard(BadShard::Kind::newer, path);
  }
  std::optional<Shard> shard = checked_fields(object);
  if (!shard) throw BadShard(BadShard::Kind::damaged, path);
  shard->path = path;
  return std::move(*shard);
}

}  // namespace semo::app
