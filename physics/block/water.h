// Buoyancy, and the drag that makes swimming possible.
#pragma once

#include <vector>

#include "physics/block/link.h"
#include "physics/settings.h"

namespace phasmid::block {

/// The points at which water acts on one link.
class Hull {
public:
    explicit Hull(Link& link) : link_(&link) {}

    /// It floats if its density is below 1.
    void add_mass(const Vec3& position, double mass, double density);
    void add_stick(const Vec3& from, const Vec3& to);

    /// Gives the link the water's impulse for one physics step. `world` must have water.
    void apply(const WorldSettings& world, float dt) const;

    /// The potential energy of its buoyancy, in J: 0 out of the water, and rising with depth.
    [[nodiscard]] double stored_energy(const WorldSettings& world) const;

private:
    struct Buoy {
        simd::Float4 point;
        float displacement;  ///< kg of water
    };
    struct Paddle {
        simd::Float4 point;
        simd::Float4 direction;
        float length;
        float mobility;
    };

    Link* link_;
    std::vector<Buoy> buoys_;
    std::vector<Paddle> paddles_;
};

}  // namespace phasmid::block
