// One body as Bullet objects. `Body` is its face to the rest of the program.
#pragma once

#include <deque>
#include <vector>

#include "physics/ground.h"
#include "physics/hinge.h"
#include "physics/water.h"

namespace phasmid {

struct Rig {
    struct Point {
        simd::Float4 position{};  ///< In the world, as of the last `locate_parts`.
        simd::Float4 local_position{};
        simd::Matrix local_frame;
        Link* link = nullptr;
    };

    struct Grip {
        simd::Float4 target{};
        int part = 0;
    };

    /// Centres the body above `spot`, with its lowest part at the world's birth height above that.
    Rig(const Model& model, const Vec3& spot, const WorldSettings& world, const PhysicsSettings& physics,
        const btCollisionObject& ground);

    void locate_parts() {
        for (Point& part : parts) part.position = part.link->centre() + part.link->axes() * part.local_position;
    }

    /// Gives the gripped part its impulse for one physics step.
    void apply_grip(float dt) const;

    // Bullet refers to these by address, and a deque never moves what it holds.
    std::deque<Link> links;
    std::deque<Hinge> hinges;

    std::vector<Point> parts;
    std::vector<GroundContact> contacts;  ///< One for each part.
    std::vector<Hinge*> hinge_of_joint;   ///< Null where the joint is welded.
    std::optional<Grip> grip;
    std::vector<Hull> hulls;  ///< One for each link, if there is water.
};

}  // namespace phasmid
