// All that a world holds of a creature, of an object or of the ground.
#pragma once

#include <tuple>
#include <vector>

#include <BulletCollision/CollisionShapes/btCapsuleShape.h>

#include "physics/block/ground.h"
#include "physics/block/water.h"
#include "physics/body.h"
#include "physics/bullet/hinge_constraint.h"
#include "physics/bullet/rigid_link.h"
#include "physics/object.h"

namespace phasmid::bullet {

/// Not even Bullet's ground stops what is faster than this.
inline constexpr float hopeless_speed = 10 * wild_speed;

/// Its members point at each other, so it stays where it is made, and the lists that are pointed into never grow.
struct Body final : phasmid::Body {
    /// Each is also its bit among Bullet's collision groups.
    enum Kind : int { ground = 1, fixed_object = 2, loose_object = 4, creature = 8 };

    /// An object has one, at its centre of mass.
    struct Part {
        simd::Float4 position{};  ///< In the world, as of the last `locate_parts`.
        simd::Float4 local_position{};
        block::Link* link = nullptr;
        block::GroundContact* footing = nullptr;  ///< Null where Bullet finds the ground for it.
        bool is_supported = false;                ///< By something that Bullet found.

        [[nodiscard]] bool touches_ground() const { return is_supported || (footing != nullptr && footing->touches()); }
    };

    struct Stick {
        std::array<simd::Float4, 2> ends{};  ///< In its link's frame.
        std::array<int, 2> parts{};
        block::Link* link = nullptr;
        float friction = 0;
    };

    struct Grip {
        simd::Float4 target{};
        int part = 0;
    };

    /// What one of its sticks got from another stick in the last physics step, under `block`.
    struct StickImpulse {
        using Key =
            std::tuple<int, std::int64_t, int>;  ///< Its stick, the other body's `serial`, and that one's stick.

        simd::Float4 impulse{};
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

    explicit Body(Kind of_kind) : kind(of_kind) {}

    void set_signal(int joint, Axis axis, double signal) override;
    void pull(int part, std::optional<Vec3> target) override;
    void jolt(double speed, double spin, Rng& rng) override;
    void shove(const Vec3& velocity_change) override;
    [[nodiscard]] BodyState state() const override;
    [[nodiscard]] double command(int joint, Axis axis) const override;
    [[nodiscard]] double angle(int joint, Axis axis) const override;
    [[nodiscard]] bool is_creature() const override;
    [[nodiscard]] int part_count() const override;
    [[nodiscard]] Vec3 position(int part) const override;
    [[nodiscard]] Frame frame(int part) const override;
    [[nodiscard]] Vec3 centre_of_mass() const override;
    [[nodiscard]] Vec3 velocity() const override;
    [[nodiscard]] Vec3 velocity(int part) const override;
    [[nodiscard]] double mass() const override;
    [[nodiscard]] Vec3 mean_position() const override;
    [[nodiscard]] bool touches_ground(int part) const override;
    [[nodiscard]] Effort effort() const override;
    [[nodiscard]] double widest_gap() const override;

    [[nodiscard]] bool moves() const { return kind >= loose_object; }
    [[nodiscard]] int index_of(const block::Link& link) const { return static_cast<int>(&link - links.data()); }

    /// After the links have been placed.
    void group_links();

    /// Gravity, water, the hand and drag, for one physics step. `kept` is the share of its motion that drag leaves.
    void apply_forces(const WorldSettings& world, float kept, float dt);

    /// After the links have moved: finds the parts, and what of the ground they may touch in the next physics step.
    void locate_parts(const Terrain& terrain, float dt);

    /// Brings `outline` up to date, after the links have moved or been pushed.
    void update_outline();

    /// Brings a body whose centre has left the square of this size back in at the opposite side.
    void wrap_around(double size);

    [[nodiscard]] double energy(const WorldSettings& world) const;

    /// Two of its own do not if they meet at a part, belong to one link, or overlapped at birth.
    [[nodiscard]] bool may_collide(block::IndexPair own_sticks) const;

    // What every physics step uses.
    Kind kind;
    std::vector<block::Link> links;
    std::vector<block::LinkGroup> link_groups;
    std::vector<block::HingeGroup> hinge_groups;
    std::vector<block::GroundContact> footings;  ///< In the order in which they are solved.
    std::vector<Part> parts;
    std::vector<block::Hull> hulls;  ///< One for each link, if there is water.
    std::optional<Grip> grip;

    // For collisions.
    std::int64_t serial = 0;    ///< Greater for a later body of the same world.
    std::vector<Stick> sticks;  ///< By joint. A lone part has one of no length.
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

    // For the face of physics.
    std::vector<std::optional<block::Hinge>> hinge_of_joint;  ///< Absent where the joint is welded.
    std::vector<simd::Matrix> local_frames;                   ///< By part.
};

/// How a hand would have something move that it draws from here towards the target.
[[nodiscard]] simd::Float4 hand_velocity(simd::Float4 position, simd::Float4 target);

/// Whether `a` keeps the contacts between the two: a creature comes before a loose object, and that before the rest.
[[nodiscard]] inline bool leads(const Body& a, const Body& b) {
    return std::tie(a.kind, a.serial) > std::tie(b.kind, b.serial);
}

}  // namespace phasmid::bullet
