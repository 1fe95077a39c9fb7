// A point mass with a frame, and what gravity, water and the ground do to it.
#pragma once

#include <optional>

#include "physics/terrain.h"

namespace phasmid::springs {

struct Surroundings {
    const Terrain& terrain;
    double gravity = 1;   ///< As a share of the usual.
    double friction = 1;  ///< Likewise.
    double water_level = 0;
};

struct Part {
    /// Takes one step under the force and the torque, and clears them.
    void move(const Surroundings& around);

    Vec3 position{0};
    Vec3 velocity{0};
    Frame frame{1};
    Vec3 spin{0};  ///< In the world's axes.
    Vec3 force{0};
    Vec3 torque{0};
    double mass = 0;  ///< And its inertia.
    double friction = 0;
    double buoyancy = 1;
    std::optional<Vec3> anchor;  ///< Where the ground holds it, for as long as it is in that.
};

}  // namespace phasmid::springs
