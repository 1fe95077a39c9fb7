// A temperament as text, such as `pack 0.5, fear 2, dread berry 1, keep water 0.8 at 2`.
#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "neuro/temperament/genes.h"

namespace phasmid {

/// Commas or line breaks separate the items, and `#` starts a comment. A gene that is left out has its default.
[[nodiscard]] Result<TemperamentGenes> parse_temperament(std::string_view text);

/// On one line, with only what differs from the defaults, or `default`. It reads back exactly.
[[nodiscard]] std::string write_temperament(const TemperamentGenes& genes);

}  // namespace phasmid
