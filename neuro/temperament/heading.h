// Which way a temperament goes, given what draws it and what repels it.
#pragma once

#include "neuro/temperament/appraisal.h"

namespace phasmid {

/// A unit vector, or 0 for 0.
[[nodiscard]] Vec2 direction_to(Vec2 offset);

/// Along the pull, away from the bad areas and, unless in a panic, towards the safe ones. If those cancel out, it is a
/// quarter turn to the left of the strongest. A unit vector, or 0 if nothing has a direction.
[[nodiscard]] Vec2 blend_heading(const Pull& pull, std::span<const GroundArea> areas, bool is_panic);

/// Turned so as not to point into any wall within a body length.
[[nodiscard]] Vec2 along_walls(Vec2 heading, const Outlook& outlook);

}  // namespace phasmid
