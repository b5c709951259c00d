#include "core/problems/mountain/read.hpp"

#include "core/problems/admission.hpp"
#include "core/problems/mountain/grammar.hpp"

namespace semo::app::mountain {
namespace {

class Collector : public TopsSink {
 public:
  explicit Collector(const Host& host) : host_(host), allowance_(host) {}

  void append(std::span<const std::uint64_t> words, std::size_t count) override {
    allowance_.spend(count / 8);
    tops.append(words, count);
  }
  [[nodiscard]] std::unique_ptr<TopsSink> fork() const override { return std::make_unique<Collector>(host_); }
  void join(const TopsSink& later) override {
    const semo::mountain::Tops& more = static_cast<const Collector&>(later).tops;
    append(more.words(), more.size());
  }

  semo::mountain::Tops tops;

 private:
  const Host& host_;
  InputAllowance allowance_;
};

class Multiplier : public TopsSink {
 public:
  explicit Multiplier(const semo::mountain::Transfer& start) : transfer(start) {}

  void append(std::span<const std::uint64_t> words, std::size_t count) override { transfer.append(words, count); }
  [[nodiscard]] std::unique_ptr<TopsSink> fork() const override {
    return std::make_unique<Multiplier>(transfer.fresh());
  }
  void join(const TopsSink& later) override { transfer.append(static_cast<const Multiplier&>(later).transfer); }

  semo::mountain::Transfer transfer;
};

kernel::Context reading_context(const Host& host) { return kernel::Context(host.options(Text("읽는 중", "reading"))); }

}  // namespace

semo::mountain::Tops read_tops(Cursor& cursor, const Host& host) {
  Collector collector(host);
  parse_tops(cursor, collector, reading_context(host));
  return std::move(collector.tops);
}

std::uint64_t read_into(semo::mountain::Transfer& transfer, Cursor& cursor, const Host& host) {
  Multiplier multiplier(transfer);
  const std::uint64_t count = parse_tops(cursor, multiplier, reading_context(host));
  transfer = multiplier.transfer;
  return count;
}

}  // namespace semo::app::mountain
