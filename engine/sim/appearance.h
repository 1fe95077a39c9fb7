// What pictures and exported scenes agree on.
#pragma once

#include <glm/vec4.hpp>

#include "engine/sim/marker.h"
#include "engine/sim/settings.h"
#include "neuro/outlook.h"
#include "physics/object.h"

namespace phasmid {

/// sRGB and opacity, from 0 to 1.
using Colour = glm::vec4;

[[nodiscard]] inline Colour rgb(unsigned hex, float opacity = 1) {
    return {static_cast<float>(hex >> 16U) / 255, static_cast<float>((hex >> 8U) & 255U) / 255,
            static_cast<float>(hex & 255U) / 255, opacity};
}

[[nodiscard]] Colour food_colour(Category kind);
[[nodiscard]] Colour marker_colour(Marker::Kind kind);

/// The ground is shown this much lower than it is, so that parts, whose centres touch it, seem to rest on it.
inline constexpr double ground_drop = 0.1;

/// How much lower an object is shown, so that it rests on that ground.
[[nodiscard]] Vec3 object_drop(const SimulationSettings& settings);

/// In sRGB. What is fixed is of stone, and what is loose is bright.
[[nodiscard]] glm::vec3 colour_of(const Object& object);

}  // namespace phasmid
