// What pictures and exported scenes agree on.
#pragma once

#include "engine/sim/settings.h"
#include "physics/object.h"

namespace phasmid {

/// The ground is shown this much lower than it is, so that parts, whose centres touch it, seem to rest on it.
inline constexpr double ground_drop = 0.1;

/// How much lower an object is shown, so that it rests on that ground.
[[nodiscard]] Vec3 object_drop(const SimulationSettings& settings);

/// In sRGB. What is fixed is of stone, and what is loose is bright.
[[nodiscard]] glm::vec3 colour_of(const Object& object);

}  // namespace phasmid
