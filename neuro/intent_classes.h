// What the receptors `Mind`, `Temper` and `Will` can be set to read.
#pragma once

#include "neuro/node_class.h"

namespace phasmid {

enum class Reading {
    // All three classes have these. Angles are from the part's x axis, anticlockwise as seen from above.
    steer,  ///< The angle of the heading, over π. Like the next two, it is 0 with no heading.
    side,   ///< Its sine.
    ahead,  ///< Its cosine.
    near,
    urgency,
    act,  ///< 1 while the `Act` numbered `n` is chosen.

    // Of `Mind` alone.
    bearing,  ///< The angle of the attended thing, over π.
    action,   ///< 1 while the action numbered `n` runs.

    // Of `Temper` alone.
    fear,
    aggression,
    desire,
    boredom,
    loyalty,
};

/// For `Mind`, `Temper` and `Will`, whose parameter 0 is `read` and parameter 1 is `n`. `Chem` has only `n`.
[[nodiscard]] Reading reading_of(const NodeClass& type, const Parameters& parameters);

}  // namespace phasmid
