// Contact between sticks, of one body or of several.
#pragma once

#include <deque>
#include <vector>

#include "physics/rig.h"

namespace phasmid {

/// Two sticks of one body never collide if they meet at a part, belong to one link, or overlap at birth. All that
/// lasts from one physics step to the next is kept in the rigs, so one collider serves any groups of them in turn.
class Collider {
public:
    Collider(const WorldSettings& world, const PhysicsSettings& physics);

    /// For a rig that is still in its model's pose.
    void note_overlaps(Rig& rig);

    /// Finds the sticks that may touch in this physics step: within each rig, and between the pairs of them that are
    /// `near`. Returns the two rigs of each contact, in an order that depends only on the sticks.
    [[nodiscard]] std::span<const IndexPair> find_contacts(std::span<Rig* const> rigs, std::span<const IndexPair> near,
                                                           float dt);
    [[nodiscard]] btPersistentManifold* manifold(int contact) { return &manifolds_[contact]; }

    /// Once they are solved: gives the rigs the impulses from which to start the next physics step.
    void keep_impulses(std::span<Rig* const> rigs);

private:
    struct Capsule {
        simd::Float4 from{};
        simd::Float4 to{};
        float reach = 0;  ///< From its middle, with its thickness and its next move.
        int rig = 0;
        const Rig::Stick* stick = nullptr;
    };

    /// The capsules of one rig.
    struct Bundle {
        Box box;  ///< Empty if the body is running wild.
        int first = 0;
        int end = 0;
    };

    struct Touch {
        simd::Float4 position{};
        simd::Float4 normal{};  ///< Towards the first stick.
        float distance = 0;
        IndexPair pair;  ///< Of capsules.
    };

    void follow(std::span<Rig* const> rigs, float dt);
    void try_within(const Rig& rig, const Bundle& bundle, float dt);
    void try_between(const Bundle& first, const Bundle& second, float dt);
    void try_pair(int first, int second, float dt);
    [[nodiscard]] Rig::Press::Key key_of(const Touch& touch, std::span<Rig* const> rigs) const;

    float radius_;
    float friction_;
    bool within_bodies_;
    Sweep sweep_;
    std::vector<Bundle> bundles_;
    std::vector<Capsule> capsules_;
    std::vector<Box> boxes_;                      ///< One for each capsule.
    std::vector<Touch> touches_;                  ///< Sorted by pair.
    std::vector<IndexPair> touching_rigs_;        ///< One for each touch.
    std::deque<btPersistentManifold> manifolds_;  ///< Likewise, and spares.
};

}  // namespace phasmid
