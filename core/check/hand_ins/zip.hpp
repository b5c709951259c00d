#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/text/message.hpp"

namespace semo::app {

/// A zip file in memory, read by minizip. Nothing is ever written to a disk. Any fault is a Failure that names no file.
class ZipFile {
 public:
  struct Entry {
    std::string name;  ///< in UTF-8, with / between its parts; a folder's ends in one
    std::uint64_t size = 0;
    std::uint64_t packed_size = 0;
    std::optional<Message> obstacle{};  ///< why it cannot be unpacked
    std::uint64_t offset = 0;
  };

  explicit ZipFile(std::string bytes);
  ZipFile(const ZipFile&) = delete;
  ZipFile& operator=(const ZipFile&) = delete;
  ~ZipFile();

  [[nodiscard]] std::vector<Entry> entries(std::size_t most);
  /// Exactly `entry.size` bytes, whatever the packed data claims.
  [[nodiscard]] std::string unpack(const Entry& entry) const;

 private:
  struct Stream;

  std::unique_ptr<Stream> stream_;
  void* handle_ = nullptr;
};

}  // namespace semo::app
