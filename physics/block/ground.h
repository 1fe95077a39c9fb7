// The parts, and where they meet the ground. Sticks have no thickness, as in Framsticks, so a part touches at its
// centre.
#pragma once

#include "physics/block/contact.h"
#include "physics/terrain.h"

namespace phasmid::block {

template <class F>
struct PartOf {
    Vector3<F> local_position;  ///< In its link's frame.
    F friction{};
    F is_there{};  ///< 1 or 0.

    // As of the last physics step.
    Vector3<F> arm;  ///< From its link's centre.
    Vector3<F> position;
    F clearance{};  ///< From the ground, if that is near.
    F leeway{};     ///< On a terrain: how far it can go in any direction and meet nothing.
};

/// A surface that a part can reach in the next physics step.
template <class F>
struct FootingOf {
    F is_near{};  ///< 1 or 0.
    F distance{};
    Vector3<F> impulse;  ///< In the last physics step.
    Vector3<F> normal;
};

/// A part has one footing on the open plain, and this many anywhere else. Those that are near come first.
inline constexpr int most_footings = Terrain::Surfaces::most;

/// For a part that has moved over the open plain.
template <class F>
void find_plain(PartOf<F>& part, FootingOf<F>& footing) {
    const F height = part.position.z;
    const F fall = lanes::max(part.clearance - height, F{});
    part.clearance = height;
    footing.is_near = height - 2 * fall < contact_margin ? part.is_there : F{};
    footing.distance = lanes::max(height, lanes::all<F>(-deepest_overlap));
    footing.impulse = pick(footing.is_near > 0, footing.impulse, Vector3<F>{});
}

/// For a part in one lane, which can go as far as `reach`.
template <class F>
void find_terrain(PartOf<F>& part, FootingOf<F>* footings, int lane, const Terrain& terrain, float reach) {
    const Float3 position = part.position.at(lane);
    const Terrain::Surfaces surfaces = terrain.near({position.x, position.y, position.z}, reach);
    const auto normal_of = [&](int i) {
        const Vec3& normal = surfaces.items[i].normal;
        return Float3{static_cast<float>(normal.x), static_cast<float>(normal.y), static_cast<float>(normal.z)};
    };

    // Each surface starts from the impulse of the one, if any, that faced the same way in the last step.
    std::array<Float3, most_footings> impulses{};
    for (int old = 0; old < most_footings && lanes::at(footings[old].is_near, lane) > 0; ++old) {
        lanes::set(footings[old].is_near, lane, 0.F);
        for (int i = 0; i < surfaces.count; ++i) {
            if (dot(footings[old].normal.at(lane), normal_of(i)) > 0.99999F)
                impulses[i] = footings[old].impulse.at(lane);
        }
    }
    float clearance = reach;
    for (int i = 0; i < surfaces.count; ++i) {
        const auto distance = static_cast<float>(surfaces.items[i].distance);
        lanes::set(footings[i].is_near, lane, 1.F);
        lanes::set(footings[i].distance, lane, lanes::max(distance, -deepest_overlap));
        footings[i].impulse.set(lane, impulses[i]);
        footings[i].normal.set(lane, normal_of(i));
        clearance = lanes::min(distance, clearance);
    }
    lanes::set(part.clearance, lane, clearance);
    lanes::set(part.leeway, lane, surfaces.count > 0 ? 0 : static_cast<float>(surfaces.leeway));
}

}  // namespace phasmid::block
