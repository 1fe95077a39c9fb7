#pragma once

#include <string_view>

#include "genotype/model.h"

namespace phasmid {

/// Reads f0, one object a line, from the offset `start` on.
[[nodiscard]] Result<Model> parse_f0(std::string_view text, std::size_t start = 0);

}  // namespace phasmid
