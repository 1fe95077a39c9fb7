// f1 text as a list of genes.
#pragma once

#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace phasmid {

inline constexpr int max_f1_nesting = 1000;

struct Gene {
    enum class Kind { modifier, stick, neuron, open, comma, close };

    Kind kind = Kind::stick;
    Span span;         ///< A neuron's includes its brackets.
    int branches = 0;  ///< For `open`: how many follow, empty ones included.
};

/// Reads from the offset `start` on. The result is well formed: text that Framsticks skips is left out and a
/// missing `)` is supplied, each with a warning, so only a comma or `close` can follow a `close`.
[[nodiscard]] Result<std::vector<Gene>> scan_f1(std::string_view text, std::size_t start,
                                                std::vector<Diagnostic>& warnings);

}  // namespace phasmid
