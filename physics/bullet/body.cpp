#include "physics/bullet/body.h"

#include <algorithm>

namespace phasmid::bullet {
namespace {

/// Gives the gripped part its impulse for one physics step.
void apply_grip(const Body::Part& part, simd::Float4 target, float dt) {
    using namespace simd;
    // The hand aims for a speed and closes only part of the difference in each step, so it cannot tear a joint.
    constexpr float response = 100;  // 1/s
    block::Link& link = *part.link;
    const Float4 arm = part.position - link.centre;
    const Float4 impulse =
        (hand_velocity(part.position, target) - link.motion.velocity - cross(link.motion.spin, arm)) *
        (std::min(1.0F, response * dt) / link.mobility(part.local_position));
    link.push(impulse, cross(arm, impulse));
}

}  // namespace

simd::Float4 hand_velocity(simd::Float4 position, simd::Float4 target) {
    const simd::Float4 wanted = hand_eagerness * (target - position);
    return wanted * (hand_speed / std::max(hand_speed, simd::length(wanted)));
}

void Body::group_links() {
    link_groups.clear();
    link_groups.reserve((links.size() + wide::lanes - 1) / wide::lanes);
    for (std::size_t first = 0; first < links.size(); first += wide::lanes) {
        const std::size_t count = std::min<std::size_t>(wide::lanes, links.size() - first);
        std::array<simd::Float4, wide::lanes> turns{};
        for (std::size_t i = 0; i < count; ++i) {
            const btQuaternion turn = rigid_links[first + i].getOrientation();
            turns[i] = simd::Float4{turn.x(), turn.y(), turn.z(), turn.w()};
        }
        link_groups.emplace_back(std::span{links}.subspan(first, count), turns);
    }
}

void Body::apply_forces(const WorldSettings& world, float kept, float dt) {
    const simd::Float4 fall{0, 0, static_cast<float>(-world.gravity * dt), 0};
    // Water comes first, or its drag would see the fall that buoyancy is about to cancel.
    for (const block::Hull& hull : hulls) hull.apply(world, dt);
    if (grip) apply_grip(parts[grip->part], grip->target, dt);
    for (block::Link& link : links) link.motion = {(link.motion.velocity + fall) * kept, link.motion.spin * kept};
}

void Body::locate_parts(const Terrain& terrain, float dt) {
    const bool is_plain = terrain.is_open_plain();
    for (Part& part : parts) {
        part.position = part.link->world_point(part.local_position);
        if (part.footing == nullptr) continue;
        if (is_plain) {
            part.footing->update(part.position);
        } else {
            part.footing->update(part.position, simd::length(part.link->velocity_at(part.position)) * dt, terrain);
        }
    }
}

void Body::update_outline() {
    outline = {};
    float fastest_squared = 0;
    bool is_wild = false;
    for (const Stick& stick : sticks) {
        for (const simd::Float4 end : stick.ends) {
            const simd::Float4 point = stick.link->world_point(end);
            const simd::Float4 velocity = stick.link->velocity_at(point);
            const float speed_squared = simd::dot(velocity, velocity);
            outline.include(point);
            fastest_squared = std::max(fastest_squared, speed_squared);
            is_wild |= !(speed_squared < wild_speed * wild_speed);
        }
    }
    // A contact is wanted up to a step before it touches.
    outline = is_wild ? block::Box{} : outline.grown(std::sqrt(fastest_squared) * static_cast<float>(2 * step_seconds));
}

void Body::wrap_around(double size) {
    const Vec3 jump = take_lap(size);
    if (jump == Vec3{0}) return;
    for (block::Link& link : links) link.centre -= simd::narrow(jump);
}

Vec3 Body::centre_of_mass() const {
    if (!moves()) return links.front().exact_centre();
    Vec3 moment{0};
    double mass = 0;
    for (const block::Link& link : links) {
        moment += link.mass * link.exact_centre();
        mass += link.mass;
    }
    return mass > 0 ? moment / mass : moment;
}

double Body::mass() const {
    double sum = 0;
    for (const block::Link& link : links) sum += link.mass;
    return sum;
}

double Body::energy(const WorldSettings& world) const {
    double sum = 0;
    for (const block::Link& link : links)
        sum += link.kinetic_energy() + link.mass * world.gravity * link.exact_centre().z;
    for (const block::HingeGroup& group : hinge_groups) sum += group.stored_energy();
    for (const block::Hull& hull : hulls) sum += hull.stored_energy(world);
    return sum;
}

bool Body::may_collide(block::IndexPair own_sticks) const {
    const Stick& a = sticks[own_sticks.first];
    const Stick& b = sticks[own_sticks.second];
    return a.link != b.link && std::ranges::find_first_of(a.parts, b.parts) == a.parts.end() &&
           !std::ranges::binary_search(born_overlapping, own_sticks);
}

}  // namespace phasmid::bullet
