// From the settings of balls, boxes and ramps to the objects of one world.
#pragma once

#include "base/diagnostic.h"
#include "base/random.h"
#include "engine/sim/settings.h"
#include "physics/object.h"

namespace phasmid {

// What an object may be, in m and kg.
inline constexpr double least_object_size = 0.05;
inline constexpr double greatest_object_size = 1000;
inline constexpr double least_object_mass = 0.01;
inline constexpr int most_objects_of_a_shape = 1000;
inline constexpr int most_cells_under_object = 1000;  ///< Of a loose one. Each costs time in every physics step.

/// Ramps, boxes and then balls. Random ones lie inside any border, and apart from the others if there is room.
[[nodiscard]] std::vector<Object> lay_out_objects(const SimulationSettings& settings, Rng rng);

/// Fails for a loose object that the ground or the fence would have to push out.
[[nodiscard]] Status check_objects(const SimulationSettings& settings);

[[nodiscard]] bool has_loose_objects(const SimulationSettings& settings);

/// Whether settings could have given it.
[[nodiscard]] bool is_sound(const Object& object);

}  // namespace phasmid
