// Contact between sticks, of one body or of several. Bullet's broadphase finds the pairs that are near each other.
#pragma once

#include <deque>
#include <vector>

#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>

#include "physics/islands.h"
#include "physics/rig.h"

namespace phasmid {

/// Two sticks of one body never collide if they meet at a part, belong to one link, or overlap at birth.
class Collider final : private btOverlapFilterCallback {
public:
    Collider(const WorldSettings& world, const PhysicsSettings& physics);
    ~Collider() override;
    Collider(const Collider&) = delete;
    Collider& operator=(const Collider&) = delete;

    /// Bodies are numbered in the order in which they are added.
    void add(const Rig& rig);

    /// Tells `islands` of the pairs that may touch in this physics step, in an order that depends only on the sticks.
    void find_contacts(Islands& islands, float dt);

private:
    struct Capsule {
        simd::Float4 from{};
        simd::Float4 to{};
        float reach = 0;  ///< From its middle, with its thickness and its next move.
        int number = 0;
        int body = 0;
        const Rig::Stick* stick = nullptr;

        btBroadphaseProxy* proxy = nullptr;
    };

    struct Touch {
        simd::Float4 position{};
        simd::Float4 normal{};  ///< Towards the first stick.
        simd::Float4 impulse{};
        float distance = 0;
        std::pair<int, int> pair;
    };

    bool needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const override;
    void follow(Capsule& capsule, float dt);
    void find_touches(float dt);
    [[nodiscard]] Touch measure(const Capsule& a, const Capsule& b) const;

    float radius_;
    float friction_;
    bool within_bodies_;
    int body_count_ = 0;
    btDbvtBroadphase broadphase_;
    std::deque<Capsule> capsules_;                       ///< The broadphase holds their addresses.
    std::vector<std::pair<int, int>> born_overlapping_;  ///< Sorted.
    std::vector<Touch> touches_;                         ///< Sorted by pair.
    std::vector<Touch> last_touches_;
    std::deque<btPersistentManifold> manifolds_;  ///< One for each touch, and spares.
};

}  // namespace phasmid
