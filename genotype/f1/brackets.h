// The neurons of f1: what stands between [ and ].
#pragma once

#include <span>
#include <string_view>

#include "genotype/model.h"

namespace phasmid {

/// A neuron gene, with what the body had grown to when it was reached.
struct Bracket {
    Span span;
    int stick = 0;           ///< Stick k is joint k, and ends in part k + 1.
    double power = 0;        ///< That stick's muscle power.
    double range = 1;        ///< For a bending muscle in this bracket.
    double stick_range = 1;  ///< For one written right after the stick.
};

/// Of what stands in a bracket. `[|1:2]` is an N with a muscle behind it, whereas `[|,1:2]` is the bare muscle.
[[nodiscard]] bool is_old_style(std::string_view contents);

/// A bracket can make several neurons: its own, an old-style muscle, and inline receptors, in that order.
[[nodiscard]] Result<Brain> read_brackets(std::string_view text, std::span<const Bracket> brackets,
                                          std::vector<Diagnostic>& warnings);

}  // namespace phasmid
