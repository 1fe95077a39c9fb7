#include "physics/ground.h"

namespace phasmid {

GroundContact::GroundContact(const Link& link, const btCollisionObject& ground, float friction)
    : manifold_(&link, &ground, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT) {
    const btVector3 zero{0, 0, 0};
    btManifoldPoint point{zero, zero, zero, 0};
    aim_contact(point, simd::Float4{0, 0, 1, 0}, simd::Float4{});
    point.m_combinedFriction = friction;
    manifold_.setNumContacts(MANIFOLD_CACHE_SIZE);
    for (int i = 0; i < MANIFOLD_CACHE_SIZE; ++i) manifold_.getContactPoint(i) = point;
    manifold_.setNumContacts(1);
}

void GroundContact::update(simd::Float4 position, float move, const Terrain& terrain) {
    const float reach = contact_margin + 2 * move;
    const Terrain::Surfaces surfaces = terrain.near(simd::widen(position), reach);
    const int old_count = std::exchange(is_near_, surfaces.count > 0) ? manifold_.getNumContacts() : 0;
    clearance_ = reach;

    // Each surface starts from the impulse of the one, if any, that faced the same way in the last step.
    std::array<simd::Float4, MANIFOLD_CACHE_SIZE> impulses{};
    for (int old = 0; old < old_count; ++old) {
        const btManifoldPoint& point = manifold_.getContactPoint(old);
        for (int i = 0; i < surfaces.count; ++i) {
            if (simd::dot(simd::load(point.m_normalWorldOnB), simd::narrow(surfaces.items[i].normal)) > 0.99999F)
                impulses[i] = impulse_of(point);
        }
    }
    manifold_.setNumContacts(surfaces.count);
    for (int i = 0; i < surfaces.count; ++i) {
        const auto distance = static_cast<float>(surfaces.items[i].distance);
        aim_contact(manifold_.getContactPoint(i), simd::narrow(surfaces.items[i].normal), impulses[i]);
        place_contact(manifold_.getContactPoint(i), position, distance);
        clearance_ = std::min(clearance_, distance);
    }
}

}  // namespace phasmid
