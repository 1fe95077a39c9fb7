// All that a world holds of a creature, of an object or of the ground.
#pragma once

#include <tuple>
#include <vector>

#include <BulletCollision/CollisionShapes/btCapsuleShape.h>

#include "physics/block/body.h"
#include "physics/bullet/hinge_constraint.h"
#include "physics/bullet/rigid_link.h"
#include "physics/object.h"

namespace phasmid::bullet {

/// Not even Bullet's ground stops what is faster than this.
inline constexpr float hopeless_speed = 10 * wild_speed;

/// Its members point at each other, so it stays where it is made, and the lists that are pointed into never grow.
struct Body final : block::Body {
    /// Each is also its bit among Bullet's collision groups.
    enum Kind : int { ground = 1, fixed_object = 2, loose_object = 4, creature = 8 };

    struct Stick {
        std::array<Float3, 2> ends{};  ///< In its link's frame.
        std::array<int, 2> parts{};
        block::Link* link = nullptr;
        float friction = 0;
    };

    /// What one of its sticks got from another stick in the last physics step, under `block`.
    struct StickImpulse {
        using Key =
            std::tuple<int, std::int64_t, int>;  ///< Its stick, the other body's `serial`, and that one's stick.

        Float3 impulse{};
        Key key;
    };

    /// A contact that Bullet found.
    struct Touch {
        /// Its link, the other's body and link, its own tip or stick, and the other's stick or triangle.
        using Key = std::tuple<int, std::int64_t, int, int, int>;

        block::Contact contact;
        Key key;
        int turn = 0;  ///< Orders those of one key.
        RigidLink* own = nullptr;
        RigidLink* other = nullptr;
    };

    /// Only a creature under `block` gets a terrain. Bullet finds the ground for all else.
    Body(Kind of_kind, const block::Plan& plan, const WorldSettings& world, const PhysicsSettings& physics,
         const Terrain* terrain = nullptr);

    void jolt(double speed, double spin, Rng& rng) override;
    void shove(const Vec3& velocity_change) override;
    [[nodiscard]] bool is_creature() const override { return kind == creature; }
    void end_step() override;

    [[nodiscard]] bool moves() const { return kind >= loose_object; }
    [[nodiscard]] int index_of(const block::Link& link) const { return static_cast<int>(&link - links().data()); }

    /// Gives the gripped part, if there is one, its impulse for one physics step.
    void apply_grip(float dt);

    /// Brings `outline` up to date, after the links have moved or been pushed.
    void update_outline();

    /// Two of its own do not if they meet at a part, belong to one link, or overlapped at birth.
    [[nodiscard]] bool may_collide(block::IndexPair own_sticks) const;

    Kind kind;

    // For collisions.
    std::vector<bool> is_supported;  ///< By part: by something that Bullet found.
    std::int64_t serial = 0;         ///< Greater for a later body of the same world.
    std::vector<Stick> sticks;       ///< By joint. A lone part has one of no length.
    block::Box
        outline;  ///< Holds the sticks' axes through the next step, at their present speeds. Empty if it runs wild.
    std::vector<StickImpulse> stick_impulses;        ///< Sorted by key. Of two bodies, the earlier has them.
    std::vector<Touch> touches;                      ///< Likewise, but the one that `leads` has them.
    std::vector<RigidLink*> neighbours;              ///< Under `block`: what Bullet has found near it for this step.
    std::vector<block::IndexPair> born_overlapping;  ///< Of its own sticks. Sorted.

    // Bullet's view of it.
    std::vector<btCapsuleShapeX> capsules;     ///< By stick.
    std::vector<RigidLink> rigid_links;        ///< By link.
    std::vector<HingeConstraint> constraints;  ///< Only for Bullet's solver.
};

/// How a hand would have something move that it draws from here towards the target.
[[nodiscard]] Float3 hand_velocity(Float3 position, Float3 target);

/// Whether `a` keeps the contacts between the two: a creature comes before a loose object, and that before the rest.
[[nodiscard]] inline bool leads(const Body& a, const Body& b) {
    return std::tie(a.kind, a.serial) > std::tie(b.kind, b.serial);
}

}  // namespace phasmid::bullet
