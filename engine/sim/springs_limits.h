// What the `springs` engine cannot do. Framsticks' laws for these are not known.
#pragma once

#include "base/diagnostic.h"
#include "engine/sim/settings.h"

namespace phasmid {

/// An error that names the first thing which these settings ask of `springs` and which it lacks.
[[nodiscard]] Status check_springs(const SimulationSettings& settings, bool is_ecosystem = false);

}  // namespace phasmid
