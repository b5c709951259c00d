#pragma once

// The files that a class handed in, with those inside zip files.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/check/hand_ins/kinds.hpp"
#include "core/text/failure.hpp"

namespace semo::app {

/// The sources and headers of one zip file, by the names that their HandIns have.
using Archive = std::map<std::string, std::string>;

struct HandIn {
  std::string name;           ///< its path; inside a zip file, class.zip/kim/a.py
  std::size_t root_size = 0;  ///< how much of the name the user typed
  std::string bytes{};        ///< empty for a kind that is never read
  std::optional<Failure> fault{};
  std::optional<Message> left_out{};         ///< why it is not meant as a solution
  std::shared_ptr<const Archive> archive{};  ///< null unless it came out of one

  [[nodiscard]] bool was_typed() const { return root_size == name.size(); }
};

/// What all the zip files of one check may still unpack to. Each has smaller limits of its own, so that one student's
/// cannot use this up.
struct UnpackAllowance {
  std::uint64_t bytes = 512 * mebibyte;
  std::size_t files = 50'000;
};

/// Adds the file or, for a zip file, those in it, sorted and without litter. A zip file that cannot be opened is added
/// itself, with its fault.
void add_unpacked(HandIn file, UnpackAllowance& allowance, std::vector<HandIn>& files);

/// Sets `left_out` for what only goes with a source that is among the files: its headers, its project's files, what a
/// compiler made of it. Without such a source, the same file stays a hand-in that cannot be checked.
void leave_out_by_products(std::vector<HandIn>& files);

}  // namespace semo::app
