#pragma once

#include <string_view>

#include "genotype/model.h"

namespace phasmid {

/// In pairs, down and then up each of x, y and z.
inline constexpr std::string_view turtle_steps = "LRBFDU";

/// Reads f9, from the offset `start` on: the steps of a turtle on a grid, which leaves sticks behind it.
[[nodiscard]] Result<Model> parse_f9(std::string_view text, std::size_t start = 0);

}  // namespace phasmid
