#pragma once

#include <vector>

#include "core/problems/mountain/showing/picture.hpp"
#include "core/view/document.hpp"

namespace semo::app::mountain {

/// Up to this many tops, every step is shown and a page can be edited.
inline constexpr std::size_t most_tops_in_full = 20;

/// The stretches whose steps are shown.
[[nodiscard]] std::vector<Stretch> worked_stretches(const semo::mountain::Tops& tops, const View& view);

/// Runs the recurrence, and fills in the document's answer, table and steps, and the facts about this instance.
void add_working(Document& document, const semo::mountain::Tops& tops);

[[nodiscard]] std::vector<Phrase> working_phrases();

}  // namespace semo::app::mountain
