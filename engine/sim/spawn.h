// A creature's body comes into the world.
#pragma once

#include "engine/sim/settings.h"
#include "physics/world.h"

namespace phasmid {

/// Adds the body at the place, heading and noise that the settings ask for, tilted by up to `tilt` radians.
[[nodiscard]] Body give_body(World& world, const Model& model, const SimulationSettings& settings, double tilt,
                             Rng rng);

}  // namespace phasmid
