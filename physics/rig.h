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
        Link* link = nullptr;
        GroundContact* contact = nullptr;
    };

    struct Stick {
        std::array<simd::Float4, 2> ends{};  ///< In its link's frame.
        std::array<int, 2> parts{};
        const Link* link = nullptr;
        float friction = 0;
    };

    struct Grip {
        simd::Float4 target{};
        int part = 0;
    };

    /// `placed` are the model's parts, where they are born.
    Rig(const Model& model, std::span<const Part> placed, const WorldSettings& world, const PhysicsSettings& physics,
        const btCollisionObject& ground);

    /// After the links have moved: finds the parts, and what of the ground they may touch in the next physics step.
    void locate_parts(const Terrain& terrain, float dt);

    /// Gives the gripped part its impulse for one physics step.
    void apply_grip(float dt) const;

    /// Brings a body whose centre has left the square of this size back in at the opposite side.
    void wrap_around(double size);

    [[nodiscard]] Vec3 centre_of_mass() const;

    // Bullet refers to these by address, and a deque never moves what it holds.
    std::deque<Link> links;
    std::deque<Hinge> hinges;

    std::vector<Link*> link_list;
    std::vector<btTypedConstraint*> hinge_list;
    std::vector<LinkGroup> link_groups;
    std::vector<HingeGroup> hinge_groups;
    std::vector<GroundContact> contacts;  ///< One for each part, in the order in which they are solved.
    std::vector<Point> parts;
    std::vector<simd::Matrix> local_frames;  ///< By part.
    std::vector<Stick> sticks;               ///< By joint. A lone part has one of no length.
    std::vector<Hinge*> hinge_of_joint;      ///< Null where the joint is welded.
    std::vector<Hull> hulls;                 ///< One for each link, if there is water.
    std::optional<Grip> grip;
    Vec3 laps{0};  ///< All that `wrap_around` has taken off its position.
};

}  // namespace phasmid
