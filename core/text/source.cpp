#include "core/text/source.hpp"

#include <utility>

namespace semo::app {
namespace {

class MemorySource : public Source {
 public:
  explicit MemorySource(std::string bytes) : bytes_(std::move(bytes)) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = read_at(offset_, buffer);
    offset_ += count;
    return count;
  }
  [[nodiscard]] std::optional<std::uint64_t> size() const override { return bytes_.size(); }
  std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const override {
    return offset < bytes_.size() ? bytes_.copy(buffer.data(), buffer.size(), offset) : 0;
  }
  void seek(std::uint64_t offset) override { offset_ = offset; }

 private:
  std::string bytes_;
  std::uint64_t offset_ = 0;
};

}  // namespace

std::unique_ptr<Source> memory_source(std::string bytes) { return std::make_unique<MemorySource>(std::move(bytes)); }

}  // namespace semo::app
