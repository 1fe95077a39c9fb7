// Stick against stick under `block`, where it stands in for Bullet's collision. docs/speed.md compares the two.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "physics/bullet/body.h"

namespace phasmid::bullet {

/// The share of the way along each of two segments at which they come closest.
[[nodiscard]] inline std::pair<float, float> closest_shares(Float3 run_a, Float3 run_b, Float3 b_to_a) {
    const auto share = [](float top, float bottom) {
        return bottom > 1e-10F ? std::clamp(top / bottom, 0.0F, 1.0F) : 0.5F;
    };
    const float aa = dot(run_a, run_a);
    const float bb = dot(run_b, run_b);
    const float ab = dot(run_a, run_b);
    const float along_a = dot(run_a, b_to_a);
    const float along_b = dot(run_b, b_to_a);
    const float on_b = share(ab * share(ab * along_b - bb * along_a, aa * bb - ab * ab) + along_b, bb);
    return {share(ab * on_b - along_a, aa), on_b};
}

/// Whether a plane across the line `between` the middles of two segments shows them to be more than `gap` apart.
[[nodiscard]] inline bool are_clearly_apart(Float3 run_a, Float3 run_b, Float3 between, float gap) {
    constexpr float rounding = 1e-3F;
    const float square = dot(between, between);
    const float clear = square - 0.5F * (std::abs(dot(run_a, between)) + std::abs(dot(run_b, between)));
    return clear > (gap + rounding) * std::sqrt(square);
}

/// All that lasts from one physics step to the next is kept in the bodies, so one collider serves any groups in turn.
class StickCollider {
public:
    StickCollider(const WorldSettings& world, const PhysicsSettings& physics);

    /// For a body that is still in its model's pose.
    void note_overlaps(Body& body);

    /// Finds the sticks that may touch in this physics step: within each body, and between the pairs of them that are
    /// `near`. Returns the two bodies of each contact, in an order that depends only on the sticks.
    [[nodiscard]] std::span<const block::IndexPair> find_contacts(std::span<Body* const> bodies,
                                                                  std::span<const block::IndexPair> near, float dt);
    [[nodiscard]] std::span<block::Contact> contacts() { return contacts_; }

    /// Once they are solved: gives the bodies the impulses from which to start the next physics step.
    void keep_impulses(std::span<Body* const> bodies);

private:
    struct Capsule {
        Float3 from{};
        Float3 to{};
        float reach = 0;   ///< From its middle, with its `margin`.
        float margin = 0;  ///< Its thickness and its next move.
        float turn = 0;    ///< In this physics step, in radians.
        int body = 0;
        const Body::Stick* stick = nullptr;
    };

    /// The capsules of one body.
    struct Bundle {
        block::Box box;  ///< Empty if the body is running wild.
        int first = 0;
        int end = 0;
    };

    struct Touch {
        Float3 position{};
        Float3 normal{};  ///< Towards the first stick.
        float distance = 0;
        block::IndexPair pair;  ///< Of capsules.
        Float3 lap{};           ///< As a contact's.
    };

    void follow(std::span<Body* const> bodies, float dt);
    void try_within(const Body& body, const Bundle& bundle, float dt);
    void try_between(const Bundle& first, const Bundle& second, float dt);
    void try_pair(int first, int second, float dt, const Float3& lap = {});
    [[nodiscard]] Body::StickImpulse::Key key_of(const Touch& touch, std::span<Body* const> bodies) const;

    float radius_;
    float friction_;
    double period_;
    bool within_bodies_;
    block::Sweep sweep_;
    std::vector<Bundle> bundles_;
    std::vector<Capsule> capsules_;
    std::vector<block::Box> boxes_;                  ///< One for each capsule.
    std::vector<Touch> touches_;                     ///< Sorted by pair.
    std::vector<block::IndexPair> touching_bodies_;  ///< One for each touch.
    std::vector<block::Contact> contacts_;           ///< Likewise.
};

}  // namespace phasmid::bullet
