#pragma once

#include <vector>

#include "core/problems/host.hpp"
#include "core/text/cursor.hpp"
#include "semo/mountain.hpp"
#include "src/mountain/transfer.hpp"

namespace semo::app::mountain {

/// At least one top. A table of several instances is a Failure.
[[nodiscard]] semo::mountain::Tops read_tops(Cursor& cursor, const Host& host = {});

/// One instance, or one for each row of a table.
[[nodiscard]] std::vector<semo::mountain::Tops> read_all_tops(Cursor& cursor, const Host& host = {});

struct Product {
  semo::mountain::Transfer transfer;
  std::uint64_t tops = 0;
};

/// As `read_all_tops`, but each instance's tops are appended to a copy of `start` as they arrive, and are not held.
[[nodiscard]] std::vector<Product> read_products(const semo::mountain::Transfer& start, Cursor& cursor,
                                                 const Host& host = {});

}  // namespace semo::app::mountain
