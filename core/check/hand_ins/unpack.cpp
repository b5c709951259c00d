#include <algorithm>
#include <utility>

#include "core/check/hand_ins/hand_in.hpp"
#include "core/check/hand_ins/zip.hpp"
#include "core/text/words.hpp"

namespace semo::app {
namespace {

constexpr std::size_t most_zip_entries = 50'000;
constexpr std::size_t most_zip_files = 10'000;  // Without folders and litter.
constexpr std::uint64_t most_zip_bytes = 128 * mebibyte;
constexpr int most_zip_depth = 3;

bool is_worth_a_row(const ZipFile::Entry& entry) {
  const std::vector<std::string> parts = parts_of(entry.name, '/');
  const auto is_unwanted = [](const std::string& part) { return part != "." && part != ".." && is_litter(part); };
  return !entry.name.ends_with('/') && std::none_of(parts.begin(), parts.end(), is_unwanted);
}

std::string plain_path(std::string_view path) {
  std::vector<std::string> parts = parts_of(path, '/');
  std::erase_if(parts, [](const std::string& part) { return part.empty() || part == "."; });
  return joined(parts, "/");
}

std::optional<Failure> refusal_of(const ZipFile::Entry& entry) {
  if (entry.name.starts_with('/') || holds("/" + entry.name + "/", "/../")) {
    return Failure(Fault::bad_input, Text("경로가 압축 파일 바깥을 가리킵니다", "its path leads out of the zip file"));
  }
  if (entry.obstacle) return Failure(Fault::bad_input, *entry.obstacle);
  const std::uint64_t most = std::min<std::uint64_t>(most_bytes_of(kind_of(entry.name)), most_zip_bytes);
  if (most == 0 || entry.size <= most) return std::nullopt;
  return Failure(Fault::over_limit, say("파일이 한도인 {}보다 큽니다", "the file is larger than the limit of {}",
                                        byte_size(static_cast<double>(most))));
}

bool will_unpack(const ZipFile::Entry& entry) { return most_bytes_of(kind_of(entry.name)) > 0 && !refusal_of(entry); }

// Before anything is unpacked. Entries may share their packed data, so that counts too.
void charge_for(const std::vector<ZipFile::Entry>& entries, UnpackAllowance& allowance) {
  const std::size_t most_files = std::min(most_zip_files, allowance.files);
  if (entries.size() > most_files) {
    throw Failure(Fault::over_limit, say("압축 파일에 파일이 {}개 있어서 한도({}개)를 넘습니다. 압축을 먼저 푸세요",
                                         "the zip file holds {} files, over the limit of {}; unpack it first",
                                         entries.size(), most_files));
  }
  const std::uint64_t most = std::min(most_zip_bytes, allowance.bytes);
  std::uint64_t bytes = 0;
  for (const ZipFile::Entry& entry : entries) {
    if (will_unpack(entry)) bytes += std::min(std::max(entry.size, entry.packed_size), most + 1);
  }
  if (bytes > most) {
    throw Failure(Fault::over_limit,
                  say("압축을 풀면 한도인 {}보다 커집니다", "the zip file unpacks to more than the limit of {}",
                      byte_size(static_cast<double>(most))));
  }
  allowance.files -= entries.size();
  allowance.bytes -= bytes;
}

std::vector<HandIn> members_of(HandIn& file, UnpackAllowance& allowance) {
  ZipFile zip(std::exchange(file.bytes, {}));
  std::vector<ZipFile::Entry> entries = zip.entries(most_zip_entries);
  std::erase_if(entries, [](const ZipFile::Entry& entry) { return !is_worth_a_row(entry); });
  if (entries.empty()) throw Failure(Fault::bad_input, Text("압축 파일이 비어 있습니다", "the zip file is empty"));
  charge_for(entries, allowance);
  std::stable_sort(entries.begin(), entries.end(),
                   [](const ZipFile::Entry& one, const ZipFile::Entry& other) { return one.name < other.name; });

  const auto archive = std::make_shared<Archive>();
  std::vector<HandIn> members;
  for (const ZipFile::Entry& entry : entries) {
    HandIn member{.name = file.name + "/" + plain_path(entry.name),
                  .root_size = file.root_size,
                  .fault = refusal_of(entry),
                  .archive = archive};
    try {
      if (will_unpack(entry)) member.bytes = zip.unpack(entry);
    } catch (const Failure& failure) {
      member.fault = failure;
    }
    const FileKind kind = kind_of(member.name);
    if (!member.fault && (kind == FileKind::source || kind == FileKind::header))
      archive->emplace(member.name, member.bytes);
    members.push_back(std::move(member));
  }
  return members;
}

void add_at_depth(HandIn file, int depth, UnpackAllowance& allowance, std::vector<HandIn>& files) {
  if (!file.fault && kind_of(file.name) == FileKind::zip) {
    try {
      if (depth == most_zip_depth) {
        throw Failure(Fault::over_limit, say("압축 파일 속의 압축 파일은 {}겹까지만 엽니다",
                                             "zip files are opened only {} deep", most_zip_depth));
      }
      for (HandIn& member : members_of(file, allowance)) add_at_depth(std::move(member), depth + 1, allowance, files);
      return;
    } catch (const Failure& failure) {
      file.fault = failure;
    }
  }
  files.push_back(std::move(file));
}

}  // namespace

void add_unpacked(HandIn file, UnpackAllowance& allowance, std::vector<HandIn>& files) {
  add_at_depth(std::move(file), 0, allowance, files);
}

}  // namespace semo::app
