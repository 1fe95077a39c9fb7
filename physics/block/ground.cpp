#include "physics/block/ground.h"

namespace phasmid::block {

GroundContact::GroundContact(Link& link, float friction) {
    Contact level{.link = &link, .friction = friction};
    level.aim(simd::Float4{0, 0, 1, 0}, simd::Float4{});
    contacts_.fill(level);
}

void GroundContact::update(simd::Float4 position, float move, const Terrain& terrain) {
    const float reach = contact_margin + 2 * move;
    const Terrain::Surfaces surfaces = terrain.near(simd::widen(position), reach);
    clearance_ = reach;

    // Each surface starts from the impulse of the one, if any, that faced the same way in the last step.
    std::array<simd::Float4, Terrain::Surfaces::most> impulses{};
    for (const Contact& old : contacts()) {
        for (int i = 0; i < surfaces.count; ++i) {
            if (simd::dot(old.frame.x, simd::narrow(surfaces.items[i].normal)) > 0.99999F)
                impulses[i] = old.world_impulse();
        }
    }
    count_ = surfaces.count;
    for (int i = 0; i < count_; ++i) {
        const auto distance = static_cast<float>(surfaces.items[i].distance);
        contacts_[i].aim(simd::narrow(surfaces.items[i].normal), impulses[i]);
        contacts_[i].place(position, distance);
        clearance_ = std::min(clearance_, distance);
    }
}

}  // namespace phasmid::block
