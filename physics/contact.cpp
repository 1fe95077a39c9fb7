#include "physics/contact.h"

namespace phasmid {

void aim_contact(btManifoldPoint& point, simd::Float4 normal, simd::Float4 impulse) {
    point.m_normalWorldOnB = simd::to_bullet(normal);
    btPlaneSpace1(point.m_normalWorldOnB, point.m_lateralFrictionDir1, point.m_lateralFrictionDir2);
    const float pressure = simd::dot(impulse, normal);
    const bool is_loaded = pressure > 0;
    point.m_appliedImpulse = is_loaded ? pressure : 0;
    point.m_appliedImpulseLateral1 = is_loaded ? simd::dot(impulse, simd::load(point.m_lateralFrictionDir1)) : 0;
    point.m_appliedImpulseLateral2 = is_loaded ? simd::dot(impulse, simd::load(point.m_lateralFrictionDir2)) : 0;
}

simd::Float4 impulse_of(const btManifoldPoint& point) {
    return simd::load(point.m_normalWorldOnB) * point.m_appliedImpulse +
           simd::load(point.m_lateralFrictionDir1) * point.m_appliedImpulseLateral1 +
           simd::load(point.m_lateralFrictionDir2) * point.m_appliedImpulseLateral2;
}

}  // namespace phasmid
