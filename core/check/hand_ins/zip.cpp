#include "core/check/hand_ins/zip.hpp"

#include <minizip/unzip.h>

#include <algorithm>

#include "core/text/decoder.hpp"
#include "core/text/failure.hpp"
#include "core/text/unicode.hpp"

namespace semo::app {
namespace {

// From PKWARE's APPNOTE.TXT, 4.4.4 and 4.4.5.
constexpr unsigned encrypted_flag = 1U << 0;
constexpr unsigned utf8_flag = 1U << 11;
constexpr unsigned stored_method = 0;

[[noreturn]] void fail_as_damaged() {
  throw Failure(Fault::bad_input,
                Text("압축 파일이 손상되었거나 zip 형식이 아닙니다", "the archive is damaged, or is not a zip file"));
}

std::optional<Message> obstacle_in(const unz_file_info64& info) {
  const bool is_link = (info.external_fa >> 16 & 0170000) == 0120000;  // A Unix mode.
  if (is_link) return Text("압축 파일 속의 링크는 따라가지 않습니다", "a link in a zip file is not followed");
  if ((info.flag & encrypted_flag) != 0) return Text("암호가 걸려 있습니다", "it is locked with a password");
  if (info.compression_method == stored_method || info.compression_method == Z_DEFLATED) return std::nullopt;
  return say("지원하지 않는 방식({}번)으로 압축되어 있습니다. 압축을 먼저 푸세요",
             "it is packed by a method that semo lacks (number {}); unpack it first", info.compression_method);
}

// An LMS that streams its export writes even small sizes and offsets in Zip64's extra field (APPNOTE.TXT, 4.5.3).
// minizip 1.1 ignores that field where a long has 64 bits, so they are copied to the header's own fields.
void narrow_zip64_fields(std::string& bytes, std::uint64_t header_offset) {
  constexpr std::size_t header_size = 46;
  constexpr std::size_t fields[] = {24, 20, 42};  // The size, the packed size and the offset.
  if (header_offset > bytes.size() - std::min(bytes.size(), header_size)) return;
  const auto header = static_cast<std::size_t>(header_offset);
  if (bytes.compare(header, 4, "PK\1\2") != 0) return;
  const auto number_at = [&](std::size_t at) {
    return static_cast<unsigned char>(bytes[at]) + std::size_t{256} * static_cast<unsigned char>(bytes[at + 1]);
  };
  std::size_t at = header + header_size + number_at(header + 28);
  const std::size_t end = std::min(at + number_at(header + 30), bytes.size());
  while (at + 4 <= end && number_at(at) != 1) at += 4 + number_at(at + 2);
  at += 4;
  for (const std::size_t field : fields) {
    if (at + 8 > end || bytes.compare(header + field, 4, "\xFF\xFF\xFF\xFF") != 0) continue;
    if (number_at(at + 4) != 0 || number_at(at + 6) != 0) return;
    bytes.replace(header + field, 4, bytes, at, 4);
    at += 8;
  }
}

std::string from_cp949(const std::string& name) {
  // A short name in CP949 may be UTF-8 by chance. After this syllable it cannot be.
  const std::optional<DecodedText> decoded = decode_text("\xB0\xA1" + name);
  const std::string_view syllable = "가";
  return decoded && decoded->text.starts_with(syllable) ? decoded->text.substr(syllable.size()) : name;
}

}  // namespace

struct ZipFile::Stream {
  std::string bytes;
  std::size_t at = 0;

  static uLong read(void* /*opaque*/, void* self, void* buffer, uLong size) {
    Stream& stream = *static_cast<Stream*>(self);
    const std::size_t count = stream.bytes.copy(static_cast<char*>(buffer), size, stream.at);
    stream.at += count;
    return count;
  }

  static long seek(void* /*opaque*/, void* self, ZPOS64_T offset, int origin) {
    Stream& stream = *static_cast<Stream*>(self);
    const std::size_t base = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                             : origin == ZLIB_FILEFUNC_SEEK_CUR ? stream.at
                                                                : stream.bytes.size();
    if (offset > stream.bytes.size() - base) return -1;
    stream.at = base + static_cast<std::size_t>(offset);
    return 0;
  }
};

ZipFile::ZipFile(std::string bytes) : stream_(std::make_unique<Stream>(Stream{std::move(bytes)})) {
  zlib_filefunc64_def functions{};
  functions.opaque = stream_.get();
  functions.zopen64_file = [](void* opaque, const void* /*name*/, int /*mode*/) { return opaque; };
  functions.zread_file = Stream::read;
  functions.zseek64_file = Stream::seek;
  functions.ztell64_file = [](void* /*opaque*/, void* self) -> ZPOS64_T { return static_cast<Stream*>(self)->at; };
  functions.zclose_file = functions.zerror_file = [](void* /*opaque*/, void* /*self*/) { return 0; };
  handle_ = unzOpen2_64("", &functions);
  if (handle_ == nullptr) fail_as_damaged();
}

ZipFile::~ZipFile() { unzClose(handle_); }

std::vector<ZipFile::Entry> ZipFile::entries(std::size_t most) {
  unz_global_info64 whole{};
  if (unzGetGlobalInfo64(handle_, &whole) != UNZ_OK) fail_as_damaged();
  if (whole.number_entry > most) {
    throw Failure(Fault::over_limit, say("압축 파일의 항목이 {}개로, 한도인 {}개를 넘습니다",
                                         "the zip file has {} entries, and the limit is {}", whole.number_entry, most));
  }
  std::vector<Entry> found;
  std::vector<bool> is_marked_utf8;
  bool has_cp949 = false;
  while (found.size() < whole.number_entry) {
    unz_file_info64 info{};
    char name[1024];
    if ((found.empty() ? unzGoToFirstFile(handle_) : unzGoToNextFile(handle_)) != UNZ_OK) fail_as_damaged();
    narrow_zip64_fields(stream_->bytes, unzGetOffset64(handle_));
    if (unzGetCurrentFileInfo64(handle_, &info, name, sizeof name, nullptr, 0, nullptr, 0) != UNZ_OK ||
        info.size_filename > sizeof name) {
      fail_as_damaged();
    }
    found.push_back({std::string(name, info.size_filename), info.uncompressed_size, info.compressed_size,
                     obstacle_in(info), unzGetOffset64(handle_)});
    is_marked_utf8.push_back((info.flag & utf8_flag) != 0);
    has_cp949 |= !is_utf8(found.back().name);
  }
  for (std::size_t index = 0; index < found.size(); ++index) {
    std::string& name = found[index].name;
    if (has_cp949 && !(is_marked_utf8[index] && is_utf8(name))) name = from_cp949(name);
    name = composed(to_utf8(to_characters(name)));  // macOS writes a syllable as its letters.
    std::replace(name.begin(), name.end(), '\\', '/');
  }
  return found;
}

std::string ZipFile::unpack(const Entry& entry) const {
  if (entry.obstacle) throw Failure(Fault::bad_input, *entry.obstacle);
  if (unzSetOffset64(handle_, entry.offset) != UNZ_OK || unzOpenCurrentFile(handle_) != UNZ_OK) fail_as_damaged();
  std::string bytes(static_cast<std::size_t>(entry.size), '\0');
  const int count = unzReadCurrentFile(handle_, bytes.data(), static_cast<unsigned>(bytes.size()));
  const bool has_right_checksum = unzCloseCurrentFile(handle_) == UNZ_OK;
  if (!has_right_checksum || count != std::ssize(bytes)) fail_as_damaged();
  return bytes;
}

}  // namespace semo::app
