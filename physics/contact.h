// Contact points, as both solvers take them.
#pragma once

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>

#include "physics/simd.h"

namespace phasmid {

/// A contact is handed to the solver before it touches, so that a fast foot stops at the surface and not in it. That
/// is once it is this near, in m, besides twice what it closes in a physics step.
inline constexpr float contact_margin = 0.03F;

/// Gives the point its normal and friction directions, and the impulse from which the solver starts.
void aim_contact(btManifoldPoint& point, simd::Float4 normal, simd::Float4 impulse);

/// What the solver gave it, in the world's axes.
[[nodiscard]] simd::Float4 impulse_of(const btManifoldPoint& point);

/// Both bodies are pushed at the one position, which conserves angular momentum.
inline void place_contact(btManifoldPoint& point, simd::Float4 position, float distance) {
    // What has sunk deeper than this, in m, is eased out no faster, so that an overlap is no catapult.
    constexpr float deepest = 0.02F;
    point.m_positionWorldOnA = point.m_positionWorldOnB = simd::to_bullet(position);
    point.m_distance1 = distance > -deepest ? distance : -deepest;
}

}  // namespace phasmid
