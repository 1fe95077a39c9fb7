// A creature's body comes into the world.
#pragma once

#include "engine/sim/settings.h"
#include "physics/world.h"

namespace phasmid {

/// A creature that is ready to be born, as often as need be, in worlds with these physics.
struct Entrant {
    /// The model must outlast it.
    Entrant(const Model& of, const PhysicsSettings& physics)
        : model(&of), layout(physics.solver == Solver::springs ? BodyLayout{} : lay_out(of, physics)) {}

    const Model* model;
    BodyLayout layout;
    glm::dvec2 offset{0};  ///< These two are from where and how the settings have a creature born.
    double heading = 0;
    int seat = 0;  ///< In a contest. The first side has seat 0.
};

/// Adds the body at the place, heading and noise that the settings ask for, tilted by up to `tilt` radians.
[[nodiscard]] Body& spawn_body(World& world, const Entrant& entrant, const SimulationSettings& settings, double tilt,
                               Rng rng);

}  // namespace phasmid
