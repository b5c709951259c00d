#pragma once

// Which comparisons bear on a variable.

#include "core/format/model.hpp"

namespace semo::app::format {

/// Whether all of the comparison's variables have values whenever `block` runs.
[[nodiscard]] bool applies(const Model& model, const Comparison& comparison, std::size_t block);

/// Sets the variable's `steps`, from its own guides and the model's first `shared_comparisons`.
void plan_variable(Model& model, std::size_t index, const Indices& own_guides, std::size_t shared_comparisons);

}  // namespace semo::app::format
