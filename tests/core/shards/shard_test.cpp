#include "core/shards/shard.hpp"

#include <gtest/gtest.h>

namespace semo::app {
namespace {

Shard sample_shard() { return {"puzzle", 2, 3, {{"size", "9"}, {"plan", "a b"}}, {{"residues", "1 20 300"}}}; }

TEST(ShardFile, HasTheFormOfVersionOne) {
  EXPECT_EQ(
      shard_text(sample_shard()),
      R"({"format":"semo-shard","version":1,"problem":"puzzle","shard":2,"of":3,"work":{"plan":"a b","size":"9"},)"
      R"("result":{"residues":"1 20 300"},"checksum":"da5df5b4a322d453"})"
      "\n");
}

TEST(ShardFile, SurvivesReformattingAndAnotherEncoding) {
  const std::string text = shard_text(sample_shard());
  std::string spread = "\xEF\xBB\xBF";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : text) {
    spread += letter == ',' ? ",\r\n  " : std::string(1, letter);
    utf16 += {letter, '\0'};
  }
  for (const std::string& form : {text, spread, utf16}) EXPECT_EQ(shard_text(parse_shard(form, "file")), text);
}

TEST(ShardFile, IsRefusedWithAnyBitChangedOrAnyEndCutOff) {
  const std::string text = shard_text(sample_shard());
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    EXPECT_THROW((void)parse_shard(text.substr(0, at), "file"), BadShard) << at;
    for (int bit = 0; bit < 8; ++bit) {
      std::string changed = text;
      changed[at] = static_cast<char>(changed[at] ^ (1 << bit));
      EXPECT_THROW((void)parse_shard(changed, "file"), BadShard) << changed;
    }
  }
}

TEST(ShardFile, DeepNestingIsAnOrdinaryError) {
  EXPECT_THROW((void)parse_shard(std::string(1'000'000, '['), "file"), BadShard);
}

}  // namespace
}  // namespace semo::app
