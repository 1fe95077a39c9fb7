// One instant of a simulation as plain data, for whoever is watching.
#pragma once

#include <vector>

#include "engine/sim/simulation.h"

namespace phasmid {

struct Pose {
    std::vector<Vec3> positions;  ///< By part.
    std::vector<Frame> frames;    ///< By part.
    std::vector<bool> touching;   ///< By part: whether it is on the ground.
    std::vector<double> outputs;  ///< By neuron.
    Vec3 centre{0};               ///< Of mass.
    Vec3 laps{0};                 ///< As `Body::laps`.
    std::vector<Ball> food;
};

/// With no food.
[[nodiscard]] Pose pose_of(const Creature& creature);
[[nodiscard]] Pose pose_of(const Simulation& simulation);

/// The body part of the way from one step to the next, so that slow motion is smooth. The rest is as in `to`.
[[nodiscard]] Pose blend(const Pose& from, Pose to, double share);

}  // namespace phasmid
