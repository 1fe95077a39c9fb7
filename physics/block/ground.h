// Where a part meets the ground.
#pragma once

#include <algorithm>
#include <utility>

#include "physics/block/contact.h"
#include "physics/body.h"
#include "physics/terrain.h"

namespace phasmid::block {

/// The one point, at a part's centre, with which it can touch the ground. Sticks have no thickness, as in Framsticks.
class GroundContact {
public:
    GroundContact(Link& link, float friction);

    /// For a part that is now at `position` over the open plain.
    void update(simd::Float4 position) {
        const float fall = std::max(0.0F, clearance_ - position[2]);
        clearance_ = position[2];
        const bool was_near = std::exchange(count_, clearance_ - 2 * fall < contact_margin ? 1 : 0) > 0;
        if (count_ == 0) return;
        if (!was_near) contacts_[0].impulse = simd::Float4{};
        contacts_[0].place(position, clearance_);
    }

    /// For one that is anywhere else, and that goes `move` m in a physics step.
    void update(simd::Float4 position, float move, const Terrain& terrain);

    /// One for each surface that it can reach in this physics step.
    [[nodiscard]] std::span<Contact> contacts() { return {contacts_.data(), static_cast<std::size_t>(count_)}; }
    [[nodiscard]] bool touches() const { return clearance_ <= contact_height; }

private:
    float clearance_ = 0;
    int count_ = 0;
    std::array<Contact, Terrain::Surfaces::most> contacts_;
};

}  // namespace phasmid::block
