#include "physics/bullet/body.h"

#include <algorithm>

namespace phasmid::bullet {

Float3 hand_velocity(Float3 position, Float3 target) {
    const Float3 wanted = hand_eagerness * (target - position);
    return wanted * (hand_speed / std::max(hand_speed, length(wanted)));
}

Body::Body(Kind of_kind, const block::Plan& plan, const WorldSettings& world, const PhysicsSettings& physics,
           const Terrain* terrain)
    : block::Body(plan, world, physics, terrain), kind(of_kind), is_supported(plan.parts.size()) {
    rigid_links.reserve(plan.links.size());
    for (block::Link& link : links()) rigid_links.emplace_back(*this, link, mass_of(index_of(link)));
}

void Body::jolt(double speed, double spin, Rng& rng) {
    block::Body::jolt(speed, spin, rng);
    update_outline();
}

void Body::shove(const Vec3& velocity_change) {
    block::Body::shove(velocity_change);
    update_outline();
}

void Body::end_step() {
    block::Body::end_step();
    for (int part = 0; part < part_count(); ++part) {
        if (is_supported[part]) note_support(part);
    }
}

void Body::apply_grip(float dt) {
    if (!grip) return;
    // The hand aims for a speed and closes only part of the difference in each step, so it cannot tear a joint.
    constexpr float response = 100;  // 1/s
    const block::PartOf<float>& part = part_of(grip->part);
    block::Link& link = link_of(grip->part);
    const Float3 impulse = (hand_velocity(part.position, grip->target) - link.motion.velocity_at(part.arm)) *
                           (std::min(1.0F, response * dt) / mobility(link, part.local_position));
    link.push(impulse, cross(part.arm, impulse));
}

void Body::update_outline() {
    outline = {};
    float fastest_squared = 0;
    bool is_wild = false;
    for (const Stick& stick : sticks) {
        for (const Float3 end : stick.ends) {
            const Float3 point = stick.link->world_point(end);
            const Float3 velocity = stick.link->velocity_at(point);
            const float speed_squared = dot(velocity, velocity);
            outline.include(point);
            fastest_squared = std::max(fastest_squared, speed_squared);
            is_wild |= !(speed_squared < wild_speed * wild_speed);
        }
    }
    // A contact is wanted up to a step before it touches.
    outline = is_wild ? block::Box{} : outline.grown(std::sqrt(fastest_squared) * static_cast<float>(2 * step_seconds));
}

bool Body::may_collide(block::IndexPair own_sticks) const {
    const Stick& a = sticks[own_sticks.first];
    const Stick& b = sticks[own_sticks.second];
    return a.link != b.link && std::ranges::find_first_of(a.parts, b.parts) == a.parts.end() &&
           !std::ranges::binary_search(born_overlapping, own_sticks);
}

}  // namespace phasmid::bullet
