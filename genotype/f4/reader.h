#pragma once

#include <string_view>

#include "genotype/f1/rules.h"
#include "genotype/model.h"

namespace phasmid {

/// Reads f4, from the offset `start` on.
[[nodiscard]] Result<Model> parse_f4(std::string_view text, std::size_t start = 0, const F1Rules& rules = {});

}  // namespace phasmid
