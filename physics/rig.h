// One body as Bullet objects. `Body` is its face to the rest of the program.
#pragma once

#include <tuple>
#include <vector>

#include "physics/ground.h"
#include "physics/hinge.h"
#include "physics/sweep.h"
#include "physics/water.h"

namespace phasmid {

/// A body with a point that is faster than this, in m/s, has blown up, and passes through all others.
inline constexpr float wild_speed = 100;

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

    /// What one of its sticks got from another stick in the last physics step.
    struct Press {
        using Key = std::tuple<int, std::int64_t, int>;  ///< Its stick, the other rig's `serial`, and that rig's stick.

        simd::Float4 impulse{};
        Key key;
    };

    /// `placed` are the model's parts, where they are born.
    Rig(const Model& model, std::span<const Part> placed, const WorldSettings& world, const PhysicsSettings& physics,
        const btCollisionObject& ground);

    /// After the links have been placed.
    void group_links();

    /// Brings `outline` up to date, after the links have moved or been pushed.
    void draw_outline();

    /// After the links have moved: finds the parts, and what of the ground they may touch in the next physics step.
    void locate_parts(const Terrain& terrain, float dt);

    /// Lists the memory that a step uses.
    void list_state(Prefetcher& lines) const;

    /// Gives the gripped part its impulse for one physics step.
    void apply_grip(float dt) const;

    /// Brings a body whose centre has left the square of this size back in at the opposite side.
    void wrap_around(double size);

    [[nodiscard]] Vec3 centre_of_mass() const;
    [[nodiscard]] double mass() const;

    // Bullet refers to these by address, so they never grow beyond what is reserved at first.
    std::vector<Link> links;
    std::vector<Hinge> hinges;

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

    // For collisions between sticks.
    std::int64_t serial = 0;  ///< Greater for a later body of the same world.
    Box outline;  ///< Holds the sticks' axes through the next step, at their present speeds. Empty if it runs wild.
    std::vector<Press> presses;               ///< Sorted by key. Of two rigs, the earlier has them.
    std::vector<IndexPair> born_overlapping;  ///< Of its own sticks. Sorted.
};

}  // namespace phasmid
