#pragma once

#include <string_view>

#include "genotype/f1/rules.h"
#include "genotype/model.h"

namespace phasmid {

/// Grows a body and brain from the f1 text that starts at the offset `start`. Stick k is joint k and ends in
/// part k + 1; the span of both is its X with the modifiers before it.
[[nodiscard]] Result<Model> parse_f1(std::string_view text, std::size_t start = 0, const F1Rules& rules = {});

}  // namespace phasmid
