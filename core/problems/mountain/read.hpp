#pragma once

#include "core/problems/host.hpp"
#include "core/text/cursor.hpp"
#include "semo/mountain.hpp"
#include "src/mountain/transfer.hpp"

namespace semo::app::mountain {

/// At least one top.
[[nodiscard]] semo::mountain::Tops read_tops(Cursor& cursor, const Host& host = {});

/// Appends the tops to `transfer` as they arrive, in constant memory, and returns their number.
std::uint64_t read_into(semo::mountain::Transfer& transfer, Cursor& cursor, const Host& host = {});

}  // namespace semo::app::mountain
